; Installs for one user, with no administrator's rights. make_installer.cmake defines the rest.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 32 ; reaches from one program to the other, which have much in common

!include LogicLib.nsh
!include MUI2.nsh
!include WordFunc.nsh

!define NAME "Crown of Thorns"
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\CrownOfThorns"
!define FILE_TYPE "CrownOfThorns.Campaign"

Name "${NAME}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation
BrandingText "${NAME} ${VERSION}"
AutoCloseWindow true

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "${NAME} Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey CompanyName "${AUTHORS}"
VIAddVersionKey LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_PAGE_HEADER_TEXT "Install ${NAME}"
!define MUI_PAGE_HEADER_SUBTEXT "A campaign manager for Field of Glory II: Medieval"
!define MUI_DIRECTORYPAGE_TEXT_TOP "This installs ${NAME} ${VERSION} for you alone, adds it to the \
    Start menu, and opens it. An older version is replaced, and your campaigns stay as they are."
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE RequireWritableFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your campaigns, their backups and \
    your settings stay where they are."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running can be neither replaced nor removed.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION \
            "${NAME} is still open. Close it, and then choose Retry." /SD IDCANCEL IDCANCEL`
            Abort "${NAME} is still open, so nothing was changed."
        ${EndIf}
    ${Loop}
!macroend

; Puts the user's PATH without our folder in $0, between semicolons. NSIS cannot hold a text of
; more than a thousand letters, so $0 is left empty for a longer one, which must not be touched.
!macro ReadPathWithoutUs
    StrCpy $2 0
    System::Call 'advapi32::RegGetValueW(p 0xffffffff80000001, w "Environment", w "Path", \
        i 0x1000ffff, p 0, p 0, *i 0 r2)' ; its size in bytes
    StrLen $1 ";;$INSTDIR;"
    IntOp $2 $2 / 2
    IntOp $2 $2 + $1
    StrCpy $0 ""
    ${If} $2 < ${NSIS_MAX_STRLEN}
        ReadRegStr $0 HKCU Environment Path
        ${WordReplace} ";$0;" ";$INSTDIR;" ";" "+" $0
    ${EndIf}
!macroend

!macro WritePath
    ${WordReplace} $0 ";" "" "{}" $0
    WriteRegExpandStr HKCU Environment Path $0
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

!macro AnnounceFileTypes
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

; Finds out by trying. On the folder's page, Abort lets the user choose another.
Function RequireWritableFolder
    ClearErrors
    CreateDirectory $INSTDIR
    GetTempFileName $0 $INSTDIR
    ${If} ${Errors}
        MessageBox MB_OK|MB_ICONEXCLAMATION "Nothing can be written to $INSTDIR. Choose a folder of \
            your own, such as $LOCALAPPDATA\Programs\${NAME}." /SD IDOK
        Abort "The folder cannot be written to, so nothing was changed."
    ${EndIf}
    Delete $0
FunctionEnd

Section "Remove an older version"
    Call RequireWritableFolder ; again, since a silent install has no pages
    !insertmacro WaitUntilClosed "$INSTDIR\thorns.exe"
    !insertmacro WaitUntilClosed "$INSTDIR\thorns-cli.exe"
    ReadRegStr $3 HKCU "${APP_KEY}" InstallLocation
    ${If} $3 != ""
    ${AndIf} ${FileExists} "$3\uninstall.exe"
        !insertmacro WaitUntilClosed "$3\thorns.exe"
        ExecWait '"$3\uninstall.exe" /S _?=$3' ; in place, or it could not be waited for
        Delete "$3\uninstall.exe"
        RMDir $3
    ${EndIf}
SectionEnd

Section "Install"
    SetOutPath $INSTDIR
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\thorns.exe"

    WriteRegStr HKCU "Software\Classes\.thorns" "" "${FILE_TYPE}"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "${NAME} campaign"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\thorns.exe,0"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\thorns.exe" "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${APP_KEY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APP_KEY}" DisplayIcon "$INSTDIR\thorns.exe,0"
    WriteRegStr HKCU "${APP_KEY}" Publisher "${AUTHORS}"
    WriteRegStr HKCU "${APP_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${APP_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
    SectionGetSize 1 $0
    WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize $0

    !insertmacro ReadPathWithoutUs
    ${If} $0 != ""
        StrCpy $0 "$0$INSTDIR"
        !insertmacro WritePath
    ${EndIf}
SectionEnd

Function .onInstSuccess
    ${IfNot} ${Silent}
        Exec '"$INSTDIR\thorns.exe"'
    ${EndIf}
FunctionEnd

Section "Uninstall"
    !insertmacro WaitUntilClosed "$INSTDIR\thorns.exe"
    !insertmacro WaitUntilClosed "$INSTDIR\thorns-cli.exe"
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\${NAME}.lnk"

    ReadRegStr $0 HKCU "Software\Classes\.thorns" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegKey HKCU "Software\Classes\.thorns"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
    !insertmacro AnnounceFileTypes
    DeleteRegKey HKCU "${APP_KEY}"

    !insertmacro ReadPathWithoutUs
    ${If} $0 != ""
        !insertmacro WritePath
    ${EndIf}
SectionEnd
