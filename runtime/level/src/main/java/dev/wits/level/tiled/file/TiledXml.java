package dev.wits.level.tiled.file;

import dev.wits.level.model.LevelException;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Location;
import dev.wits.schema.text.Source;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads Tiled's XML files. */
public final class TiledXml {
    /** Early versions of Tiled named their DTD. It declares nothing that a map needs, so it is blanked and never read. */
    private static final Pattern OLD_DOCTYPE = Pattern.compile("<!DOCTYPE (?:map|tileset) SYSTEM \"[^\"<>\\n]*+\">");

    private TiledXml() {}

    public static TiledElement read(Source source) throws LevelException {
        String text = OLD_DOCTYPE
                .matcher(source.text())
                .replaceFirst(found -> " ".repeat(found.group().length()));
        Document document = Document.of(source.name(), text);
        Optional<Finding> problem = document.problem();
        if (problem.isPresent()) {
            throw new LevelException(problem.get());
        }
        return partOf(document.root().orElseThrow());
    }

    private static TiledElement partOf(Element element) {
        Map<String, TiledValue> attributes = new HashMap<>();
        for (Attribute attribute : element.attributes()) {
            put(attributes, attribute.name(), attribute.value(), attribute.locationOf(0));
        }
        Map<String, TiledValue> properties = new HashMap<>();
        List<TiledElement> children = new ArrayList<>();
        for (Element child : element.children()) {
            if (child.is("properties")) {
                child.children("property")
                        .forEach(each ->
                                put(properties, each.value("name"), each.value("value"), each.locationOf("value")));
            } else {
                children.add(partOf(child));
            }
        }
        String written = (element.is("data") || element.is("chunk")) && children.isEmpty()
                ? element.source().text().substring(element.contentStart(), element.contentEnd())
                : "";
        TiledValue content = new TiledValue("data", written, element.source().at(element.contentStart()));
        // The copies take a fraction of the memory, which counts in a map of many objects.
        return new TiledElement(
                element.tag().toLowerCase(Locale.ROOT),
                element.location(),
                Map.copyOf(attributes),
                Map.copyOf(properties),
                List.copyOf(children),
                content,
                null);
    }

    private static void put(Map<String, TiledValue> fields, String name, String value, Location at) {
        fields.put(name.toLowerCase(Locale.ROOT), new TiledValue(name, value.strip(), at));
    }
}
