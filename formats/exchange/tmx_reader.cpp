#include "formats/base/json_file.h"
#include "formats/base/limits.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/exchange/layer_data.h"
#include "formats/exchange/tmx.h"

#include <fmt/format.h>
#include <cmath>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

namespace ww {
namespace {

/// The bits above these say how Tiled flips and turns the picture, which means nothing to the game.
constexpr TileId kTileIdBits = 0x0FFFFFFF;
constexpr int kMostTmxParts = 64;

/// An XML file that can say where its elements are.
class XmlFile {
public:
    Result<> load(const NamedBlob& file, std::size_t maxBytes, const char* rootName) {
        m_name = file.name;
        WW_TRY(m_text, decodeTextFile(file, maxBytes));
        const auto parsed =
            m_document.load_buffer(m_text.data(), m_text.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!parsed)
            return errorAtOffset(parsed.offset, "this is not valid XML: " + lowerCased(parsed.description()));
        if (std::string_view(root().name()) != rootName)
            return errorAt(root(), fmt::format("this is not a Tiled {}", rootName));
        return {};
    }

    [[nodiscard]] pugi::xml_node root() const { return m_document.document_element(); }
    [[nodiscard]] Failure errorAt(pugi::xml_node node, std::string cause) const {
        return errorAtOffset(node.offset_debug() - 1, std::move(cause));
    }

    /// The value of a property, if the element has it.
    [[nodiscard]] Result<std::optional<int>> number(pugi::xml_node owner, const char* name, int most) const {
        const pugi::xml_node property = propertyOf(owner, name);
        const auto value = numberIn<int>(withoutBlanks(property.attribute("value").value()));
        if (!property.empty() && (!value || *value < 0 || *value > most))
            return errorAt(property, fmt::format("the property \"{}\" must be a number from 0 to {}", name, most));
        return value;
    }

    [[nodiscard]] static pugi::xml_node propertyOf(pugi::xml_node owner, const char* name) {
        return owner.child("properties").find_child_by_attribute("property", "name", name);
    }

private:
    [[nodiscard]] Failure errorAtOffset(std::ptrdiff_t offset, std::string cause) const {
        return failAtByte(m_name, m_text, std::max<std::ptrdiff_t>(offset, 0), std::move(cause));
    }

    std::string m_name;
    std::string m_text;
    pugi::xml_document m_document;
};

struct TilesetCodes {
    std::optional<int> plane;
    std::map<TileId, int> codes;
};

Result<TilesetCodes> readTilesetCodes(const XmlFile& file, pugi::xml_node element) {
    TilesetCodes tileset;
    WW_TRY(tileset.plane, file.number(element, "plane", kMaxPlanes - 1));
    for (const pugi::xml_node tile : element.children("tile")) {
        WW_TRY(const auto code, file.number(tile, "code", 0xFFFF));
        if (code)
            tileset.codes[tile.attribute("id").as_uint()] = *code;
    }
    return tileset;
}

/// The same from a tileset in Tiled's JSON form.
Result<TilesetCodes> readJsonTilesetCodes(const NamedBlob& file, std::size_t maxBytes) {
    WW_TRY(const nlohmann::json root, parseJsonFile(file, maxBytes));
    const auto number = [](const nlohmann::json& owner, const char* name, int most) -> std::optional<int> {
        for (const nlohmann::json& property : owner.value("properties", nlohmann::json::array())) {
            if (property.value("name", "") != name)
                continue;
            const nlohmann::json& value = property.at("value");
            const auto found = numberIn<int>(value.is_string() ? value.get<std::string>() : printedJson(value));
            if (!found || *found < 0 || *found > most)
                throw std::invalid_argument(
                    fmt::format("the property \"{}\" must be a number from 0 to {}", name, most));
            return found;
        }
        return std::nullopt;
    };
    try {
        TilesetCodes tileset{number(root, "plane", kMaxPlanes - 1)};
        for (const nlohmann::json& tile : root.value("tiles", nlohmann::json::array())) {
            if (const auto code = number(tile, "code", 0xFFFF))
                tileset.codes[tile.at("id").get<TileId>()] = *code;
        }
        return tileset;
    } catch (const nlohmann::json::exception&) {
        return fail(file.name, "this is not a Tiled tileset");
    } catch (const std::invalid_argument& error) {
        return fail(file.name, error.what());
    }
}

/// Finds the layers in the order in which they are drawn, however deep in groups they lie.
struct LayerFinder : pugi::xml_tree_walker {
    std::vector<pugi::xml_node> layers;
    bool hasObjects = false;

    bool for_each(pugi::xml_node& node) override {
        const std::string_view name = node.name();
        if (name == "layer")
            layers.push_back(node);
        hasObjects = hasObjects || (name == "object" && std::string_view(node.parent().parent().name()) != "tile");
        return true;
    }
};

class TmxReader {
public:
    TmxReader(const TilesetLoader& load, std::vector<std::string>& notes) : m_load(load), m_notes(notes) {}

    Result<Level> read(const NamedBlob& file) {
        WW_CHECK(m_file.load(file, kMaxTmxBytes, "map"));
        pugi::xml_node root = m_file.root();
        if (root.attribute("infinite").as_bool())
            return m_file.errorAt(root, "the map is infinite; turn that off in Tiled's map properties");
        const int width = root.attribute("width").as_int();
        const int height = root.attribute("height").as_int();
        if (const auto allowed = MapAllowance().take(width, height, 2); !allowed)
            return m_file.errorAt(root, allowed.error().cause);
        LayerFinder finder;
        root.traverse(finder);
        if (finder.layers.empty() || std::ssize(finder.layers) > kMostTmxParts)
            return m_file.errorAt(root, fmt::format("the map must have 1 to {} tile layers", kMostTmxParts));
        if (finder.hasObjects)
            m_notes.emplace_back("Object layers were passed over: only tile layers are read.");

        const pugi::xml_node name = XmlFile::propertyOf(root, "name");
        m_map =
            Map::blank(withoutControls(decoded(name.attribute("value").value(), kUtf8).value_or("")), width, height, 2);
        WW_TRY(const auto slot, m_file.number(root, "slot", kMaxMapSlots - 1));
        WW_CHECK(readTilesets(kMaxTmxBytes - file.bytes.size()));
        for (int order = 0; order < std::ssize(finder.layers); ++order)
            WW_CHECK(readLayer(finder.layers[order], order));
        return Level{std::move(m_map), slot, !name.empty()};
    }

private:
    Result<> readTilesets(std::size_t bytesLeft) {
        int count = 0;
        for (const pugi::xml_node element : m_file.root().children("tileset")) {
            if (++count > kMostTmxParts)
                return m_file.errorAt(element, fmt::format("the map has more than {} tilesets", kMostTmxParts));
            TilesetCodes& tileset = m_tilesets[element.attribute("firstgid").as_uint(1)];
            const std::string source = element.attribute("source").value();
            if (source.empty()) {
                WW_TRY(tileset, readTilesetCodes(m_file, element));
                continue;
            }
            const auto found = m_load(source);
            if (!found)
                return m_file.errorAt(element,
                                      fmt::format("the tileset {} cannot be read, and the codes of its tiles are in it",
                                                  quotedExcerpt(source)));
            if (const std::string name = lowerCased(source); name.ends_with(".tsj") || name.ends_with(".json")) {
                WW_TRY(tileset, readJsonTilesetCodes(*found, bytesLeft));
            } else {
                XmlFile external;
                WW_CHECK(external.load(*found, bytesLeft, "tileset"));
                WW_TRY(tileset, readTilesetCodes(external, external.root()));
            }
            bytesLeft -= found->bytes.size();
        }
        return {};
    }

    /// In tiles, with those of the groups that it is in. Empty if it is not a whole number of them.
    [[nodiscard]] std::optional<TilePos> offsetOf(pugi::xml_node layer) const {
        const auto along = [&](const char* offset, const char* side) -> std::optional<int> {
            double pixels = 0;
            for (pugi::xml_node node = layer; node != m_file.root(); node = node.parent())
                pixels += node.attribute(offset).as_double();
            const double tiles = pixels / std::max(m_file.root().attribute(side).as_int(), 1);
            return std::abs(tiles) <= kMaxMapSide && tiles == std::round(tiles) ? std::optional(static_cast<int>(tiles))
                                                                                : std::nullopt;
        };
        const auto x = along("offsetx", "tilewidth");
        const auto y = along("offsety", "tileheight");
        return x && y ? std::optional(TilePos{*x, *y}) : std::nullopt;
    }

    [[nodiscard]] Result<std::vector<TileId>> idsOf(pugi::xml_node data) const {
        const std::size_t count = m_map.planes.front().cells().size();
        if (const pugi::xml_attribute encoding = data.attribute("encoding"); !encoding.empty())
            return decodeLayerData(data.child_value(), encoding.value(), data.attribute("compression").value(), count);
        std::vector<TileId> ids;
        for (const pugi::xml_node tile : data.children("tile"))
            ids.push_back(tile.attribute("gid").as_uint());
        if (ids.size() != count)
            return fail(fmt::format("it has {} tiles, and the map has {}", ids.size(), count));
        return ids;
    }

    /// A layer that is not tied to a plane sends each tile to its tileset's, or failing that to the plane in its place.
    Result<> readLayer(pugi::xml_node layer, int order) {
        const std::string_view name = layer.attribute("name").value();
        const auto refuse = [&](const std::string& cause) {
            return m_file.errorAt(layer, fmt::format("layer {}: {}", quotedExcerpt(name), cause));
        };
        WW_TRY(std::optional<int> ownPlane, m_file.number(layer, "plane", kMaxPlanes - 1));
        for (int plane = 0; plane < kMaxPlanes && !ownPlane; ++plane) {
            if (lowerCased(withoutBlanks(name)) == layerName(plane))
                ownPlane = plane;
        }
        for (pugi::xml_node node = layer; !ownPlane && !node.empty(); node = node.parent()) {
            if (!node.attribute("visible").as_bool(true)) {
                m_notes.push_back(
                    fmt::format("The hidden layer {} names no plane, and was left out.", quotedExcerpt(name)));
                return {};
            }
        }
        const auto offset = offsetOf(layer);
        if (!offset)
            return refuse("its offset is not a whole number of tiles");
        const auto ids = idsOf(layer.child("data"));
        if (!ids)
            return refuse(ids.error().cause);
        growTo(ownPlane.value_or(0));
        for (const TilePos pos : m_map.tiles()) {
            const TileId id = (*ids)[pos.y * m_map.width() + pos.x] & kTileIdBits;
            if (id == 0)
                continue;
            const auto& [firstId, tileset] = *std::prev(m_tilesets.upper_bound(id));
            const auto named = tileset.codes.find(id - firstId);
            const int code = named == tileset.codes.end() ? static_cast<int>(id - firstId) + 1 : named->second;
            const int plane = tileset.plane.value_or(ownPlane.value_or(order));
            if (ownPlane && plane != ownPlane)
                return refuse(fmt::format("tile {},{} is from the tileset for {}", pos.x, pos.y, layerName(plane)));
            if (code > 0xFFFF || plane >= kMaxPlanes)
                return refuse(fmt::format("tile {},{} would be code {} in plane {}", pos.x, pos.y, code, plane));
            if (!m_map.contains(pos + *offset))
                return refuse(fmt::format("its offset puts tile {},{} outside the map", pos.x, pos.y));
            growTo(plane);
            m_map.planes[plane][pos + *offset] = static_cast<Code>(code);
        }
        return {};
    }

    void growTo(int plane) {
        while (m_map.planeCount() <= plane)
            m_map.planes.emplace_back(m_map.width(), m_map.height());
    }

    const TilesetLoader& m_load;
    std::vector<std::string>& m_notes;
    XmlFile m_file;
    std::map<TileId, TilesetCodes> m_tilesets{{1, {}}};  ///< By first tile. With none, a tile's number is its code.
    Map m_map;
};

}  // namespace

Result<Level> decodeTmx(const NamedBlob& file, const TilesetLoader& load, std::vector<std::string>& notes) {
    return TmxReader(load, notes).read(file);
}

}  // namespace ww
