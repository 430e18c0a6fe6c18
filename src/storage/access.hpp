#pragma once

#include <QFileDevice>
#include <QString>

// Who may read and write a file. On Windows a file takes that from its folder, so these do nothing.
namespace thorns::storage {

/// Gives an open file the owner, group and permissions of another, as far as this user may. If that
/// other file is missing, only its owner may read it.
void takeAccessOf(const QString& model, QFileDevice& file);
/// The same for a folder, which whoever may read that file may enter.
void takeAccessOf(const QString& model, const QString& folder);

} // namespace thorns::storage
