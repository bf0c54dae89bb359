#include "formats/base/text_file.h"
#include "formats/exchange/layer_data.h"
#include "formats/exchange/tmx.h"

#include <pugixml.hpp>

#include <sstream>

namespace ww {
namespace {

using XmlNumbers = std::initializer_list<std::pair<const char*, std::size_t>>;

pugi::xml_node addElement(pugi::xml_node parent, const char* name, XmlNumbers numbers) {
    pugi::xml_node element = parent.append_child(name);
    for (const auto& [key, number] : numbers)
        element.append_attribute(key) = number;
    return element;
}

pugi::xml_node addProperty(pugi::xml_node owner, const char* name, const std::string& value) {
    pugi::xml_node list = owner.child("properties");
    pugi::xml_node property = (list.empty() ? owner.append_child("properties") : list).append_child("property");
    property.append_attribute("name") = name;
    property.append_attribute("value") = withoutControls(value).c_str();  // XML has no way to hold them.
    return property;
}

void addProperty(pugi::xml_node owner, const char* name, int value) {
    addProperty(owner, name, std::to_string(value)).append_attribute("type") = "int";
}

void addTileset(pugi::xml_node map, const TmxTileset& tileset, int plane, TileId firstId) {
    constexpr std::size_t kSide = kTmxTileSide;
    const std::size_t count = tileset.codes.size();
    const auto columns = static_cast<std::size_t>(tileset.columns);
    pugi::xml_node element = addElement(map, "tileset",
                                        {{"firstgid", firstId},
                                         {"tilewidth", kSide},
                                         {"tileheight", kSide},
                                         {"tilecount", count},
                                         {"columns", columns}});
    element.append_attribute("name") = layerName(plane).c_str();
    addProperty(element, "plane", plane);
    // Tiled takes a name with a colon for a URL, unless it starts as a path does.
    addElement(element, "image", {{"width", columns * kSide}, {"height", count / columns * kSide}})
        .prepend_attribute("source") =
        (tileset.imageName.find(':') == std::string::npos ? tileset.imageName : "./" + tileset.imageName).c_str();
    for (std::size_t id = 0; id < count; ++id) {
        const Code code = tileset.codes[id];
        const auto name = tileset.names.find(code);
        if (code == id + 1 && name == tileset.names.end())
            continue;
        const pugi::xml_node tile = addElement(element, "tile", {{"id", id}});
        addProperty(tile, "code", code);
        if (name != tileset.names.end())
            addProperty(tile, "name", name->second);
    }
}

Result<> addLayer(pugi::xml_node map, const Grid<Code>& cells, const TmxTileset& tileset, int plane, TileId firstId) {
    std::map<Code, TileId> idOfCode{{0, 0}};
    for (TileId id = 0; id < tileset.codes.size(); ++id)
        idOfCode.try_emplace(tileset.codes[id], firstId + id);
    std::vector<TileId> ids;
    for (const Code code : cells.cells())
        ids.push_back(idOfCode.at(code));
    WW_TRY(const std::string text, encodeLayerData(ids));

    pugi::xml_node layer =
        addElement(map, "layer", {{"id", plane + 1}, {"width", cells.width()}, {"height", cells.height()}});
    layer.append_attribute("name") = layerName(plane).c_str();
    if (plane >= 2)
        layer.append_attribute("visible") = 0;  // It would hide the map.
    addProperty(layer, "plane", plane);
    pugi::xml_node data = layer.append_child("data");
    data.append_attribute("encoding") = "base64";
    data.append_attribute("compression") = "zlib";
    data.text() = text.c_str();
    return {};
}

}  // namespace

Result<std::string> encodeTmx(const Level& level, std::span<const TmxTileset> tilesets) {
    const Map& map = level.map;
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    pugi::xml_node root = addElement(document.root(), "map",
                                     {{"width", map.width()},
                                      {"height", map.height()},
                                      {"tilewidth", kTmxTileSide},
                                      {"tileheight", kTmxTileSide},
                                      {"infinite", 0},
                                      {"nextlayerid", map.planeCount() + 1},
                                      {"nextobjectid", 1}});
    root.prepend_attribute("renderorder") = "right-down";
    root.prepend_attribute("orientation") = "orthogonal";
    root.prepend_attribute("version") = "1.8";
    addProperty(root, "name", map.name);
    if (level.slot)
        addProperty(root, "slot", *level.slot);

    std::vector<TileId> firstIds{1};
    for (int plane = 0; plane < map.planeCount(); ++plane) {
        addTileset(root, tilesets[plane], plane, firstIds.back());
        firstIds.push_back(firstIds.back() + static_cast<TileId>(tilesets[plane].codes.size()));
    }
    for (int plane = 0; plane < map.planeCount(); ++plane)
        WW_CHECK(addLayer(root, map.planes[plane], tilesets[plane], plane, firstIds[plane]));
    std::ostringstream text;
    document.save(text, " ");
    return text.str();
}

}  // namespace ww
