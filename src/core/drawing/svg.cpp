#include "core/drawing/svg.hpp"

#include "core/overloaded.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"

#include <array>
#include <cmath>
#include <map>

namespace thorns {
namespace {

/// The number with two decimals, whatever the locale.
std::string svgNumber(double value) {
    const long long hundredths = std::llround(value * 100);
    return (hundredths < 0 ? "-" : "") + decimal(std::abs(hundredths));
}

std::string attribute(const std::string& name, const std::string& value) {
    return " " + name + "=\"" + value + "\"";
}

std::string attribute(const std::string& name, double value) {
    return attribute(name, svgNumber(value));
}

std::string inked(const std::string& part, Ink ink) {
    return attribute(part, hexOf(ink.colour)) +
           (ink.opacity < 1 ? attribute(part + "-opacity", ink.opacity) : "");
}

std::string imageId(const std::string& name) {
    std::string id = "image";
    for (const char byte : name) {
        id += "-" + std::to_string(static_cast<unsigned char>(byte));
    }
    return id;
}

std::string pathData(const Mark::Outline& outline, bool closed) {
    std::string data;
    for (const Contour& contour : outline.contours) {
        for (const MapPoint& point : contour) {
            data += (&point == &contour.front() ? "M" : " ") + svgNumber(point.x) + " " +
                    svgNumber(point.y);
        }
        data += closed ? "Z" : "";
    }
    return data;
}

std::string textElement(const Mark::Words& words, const std::string& style) {
    constexpr std::array anchors{"start", "middle", "end"};
    return "<text" + attribute("x", words.at.x) + attribute("y", words.at.y) +
           attribute("font-size", words.font.size) +
           (words.font.face == Face::Italic ? " font-style=\"italic\"" : " font-weight=\"600\"") +
           attribute("text-anchor", anchors[static_cast<std::size_t>(words.anchor)]) +
           " paint-order=\"stroke\"" + style + ">" + escapedForXml(words.text) + "</text>";
}

std::string viewBoxOf(MapRect rect) {
    return attribute("viewBox", svgNumber(rect.corner.x) + " " + svgNumber(rect.corner.y) + " " +
                                    svgNumber(rect.size.x) + " " + svgNumber(rect.size.y));
}

std::string imageElement(const Mark::Image& image, const std::string& style) {
    std::string whole = "<rect" + attribute("width", image.size.x) +
                        attribute("height", image.size.y) + style + "/><use" +
                        attribute("xlink:href", "#" + imageId(image.name)) + "/>";
    if (!image.cutting) {
        return whole;
    }
    const auto [corner, size] = image.cutting->to;
    return "<svg" + attribute("x", corner.x) + attribute("y", corner.y) +
           attribute("width", size.x) + attribute("height", size.y) +
           viewBoxOf(image.cutting->from) + ">" + whole + "</svg>";
}

std::string elementFor(const Mark& mark) {
    const std::string style =
        (mark.fill ? inked("fill", *mark.fill) : " fill=\"none\"") +
        (mark.pen ? inked("stroke", mark.pen->ink) + attribute("stroke-width", mark.pen->width)
                  : "");
    return std::visit(Overloaded{
                          [&](const Mark::Disc& disc) {
                              return "<circle" + attribute("cx", disc.centre.x) +
                                     attribute("cy", disc.centre.y) + attribute("r", disc.radius) +
                                     style + "/>";
                          },
                          [&](const Mark::Outline& outline) {
                              return "<path" +
                                     attribute("d", pathData(outline, mark.fill.has_value())) +
                                     style + "/>";
                          },
                          [&](const Mark::Words& words) { return textElement(words, style); },
                          [&](const Mark::Image& image) { return imageElement(image, style); },
                      },
                      mark.shape);
}

std::string svgOf(const Drawing& drawing, const std::string& title,
                  const std::string& rootAttributes, const std::string& definitions) {
    const MapRect& frame = drawing.frame;
    std::string text = "<svg" + rootAttributes + attribute("width", frame.size.x) +
                       attribute("height", frame.size.y) + viewBoxOf(frame) +
                       " role=\"img\" font-family=\"Vollkorn, 'Times New Roman', Times, serif\" "
                       "stroke-linejoin=\"round\" stroke-linecap=\"round\">\n<title>" +
                       escapedForXml(title) + "</title>\n" + definitions;
    for (const Mark& mark : drawing.marks) {
        text += elementFor(mark) + "\n";
    }
    return text + "</svg>";
}

} // namespace

std::string escapedForXml(std::string_view text) {
    const std::string safe = replaced(replaced(std::string(text), "&", "&amp;"), "\"", "&quot;");
    return replaced(replaced(safe, "<", "&lt;"), ">", "&gt;");
}

std::string svgDefinitions(const std::vector<const Drawing*>& drawings, const Assets& assets) {
    std::string text = "<defs>\n<style>\n";
    for (const Face face : {Face::Upright, Face::Italic}) {
        text += "@font-face { font-family: Vollkorn; " +
                std::string(face == Face::Italic ? "font-style: italic" : "font-weight: 600") +
                "; src: url(" + assets(fontFile(face)) + "); }\n";
    }
    text += "</style>\n";
    std::map<std::string, Mark::Image> images;
    for (const Drawing* drawing : drawings) {
        for (const Mark& mark : drawing->marks) {
            if (const auto* image = std::get_if<Mark::Image>(&mark.shape)) {
                images[image->name] = *image;
            }
        }
    }
    for (const auto& [name, image] : images) {
        const MapPoint size = image.size;
        if (const std::string uri = image.data ? *image.data : assets("maps/" + name + ".jpg");
            !uri.empty()) {
            text += "<image" + attribute("id", imageId(name)) + attribute("width", size.x) +
                    attribute("height", size.y) + " preserveAspectRatio=\"none\"" +
                    attribute("xlink:href", uri) + "/>\n";
        }
    }
    return text + "</defs>\n";
}

std::string svgElement(const Drawing& drawing, const std::string& title) {
    return svgOf(drawing, title, {}, {});
}

std::string svgFile(const Drawing& drawing, const std::string& title, const Assets& assets) {
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" +
           svgOf(
               drawing, title,
               R"( xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")",
               svgDefinitions({&drawing}, assets)) +
           "\n";
}

} // namespace thorns
