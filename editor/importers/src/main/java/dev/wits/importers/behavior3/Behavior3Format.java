package dev.wits.importers.behavior3;

import dev.wits.importers.translation.ImportFormat;
import dev.wits.importers.translation.ImportStopped;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.SourceRef;
import dev.wits.importers.translation.Translation;
import dev.wits.schema.interchange.JsonReader;
import dev.wits.schema.interchange.JsonValue;
import dev.wits.schema.text.BadText;
import dev.wits.schema.xml.Document;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The JSON of the Behavior3 editor: a saved project, an exported project, one tree, or a list of nodes. */
public final class Behavior3Format implements ImportFormat {
    private static final Pattern JSON_START = Pattern.compile("\\s*+[{\\[/`]");
    private static final Pattern TELLING_KEY =
            Pattern.compile("\"(trees|custom_nodes|category)\"\\s*:|\"root\"\\s*:\\s*(\"|null)");

    /** A comment or a Markdown fence before the JSON still counts, so that the error can point at it. */
    @Override
    public boolean recognises(Document file) {
        return JSON_START.matcher(file.text()).lookingAt()
                && TELLING_KEY.matcher(file.text()).find();
    }

    @Override
    public String nameIn(Document file) {
        return mainOf(projectIn(file))
                .map(Behavior3Format::titleOf)
                .filter(title -> !title.equals("A behavior tree"))
                .orElse("");
    }

    @Override
    public List<OutputElement> translate(Document file, String name, Translation translation) {
        JsonValue project = projectIn(file);
        List<JsonValue> trees = new ArrayList<>(treesOf(project));
        mainOf(project).ifPresent(main -> trees.add(0, trees.remove(trees.indexOf(main))));
        Map<String, String> namesById = new HashMap<>();
        List<String> names = new ArrayList<>();
        for (JsonValue tree : trees) {
            names.add(names.isEmpty() ? name : translation.treeName(titleOf(tree), originOf(tree)));
            namesById.putIfAbsent(tree.string("id"), names.get(names.size() - 1));
        }
        CustomNodes palette = new CustomNodes(translation);
        Stream.concat(Stream.of(project), trees.stream())
                .flatMap(holder -> holder.get("custom_nodes").items().stream())
                .forEach(palette::declare);
        project.items().stream()
                .filter(item -> !item.string("category").isEmpty())
                .forEach(palette::declare);
        List<OutputElement> definitions = new ArrayList<>();
        for (int i = 0; i < trees.size(); i++) {
            definitions.add(new JsonTreeTranslator(trees.get(i), namesById, palette, translation)
                    .translate(names.get(i), trees.size() == 1));
        }
        return translation.finish(definitions);
    }

    private static JsonValue projectIn(Document file) {
        try {
            JsonValue json = JsonReader.read(file.source());
            return json.get("data").is(JsonValue.Kind.OBJECT) ? json.get("data") : json;
        } catch (BadText bad) {
            throw new ImportStopped(bad.finding());
        }
    }

    private static List<JsonValue> treesOf(JsonValue project) {
        return Stream.of(List.of(project), project.items(), project.get("trees").items())
                .flatMap(List::stream)
                .filter(candidate -> candidate.members().containsKey("nodes"))
                .toList();
    }

    /** The main tree is one that no other runs: the one that was open in the editor, if it is such. */
    private static Optional<JsonValue> mainOf(JsonValue project) {
        List<JsonValue> trees = treesOf(project);
        Set<String> run = trees.stream()
                .flatMap(tree -> tree.get("nodes").members().values().stream())
                .map(node -> node.string("name"))
                .collect(Collectors.toSet());
        return trees.stream()
                .min(Comparator.comparing(
                                (JsonValue tree) -> tree.string("root").isEmpty())
                        .thenComparing(tree -> run.contains(tree.string("id")))
                        .thenComparing(tree -> !tree.string("id").equals(project.string("selectedTree"))));
    }

    private static String titleOf(JsonValue tree) {
        return tree.string("title").strip();
    }

    static SourceRef originOf(JsonValue node) {
        String label = node.string("name").isEmpty() ? node.string("title") : node.string("name");
        return new SourceRef(node.location(), label.isEmpty() ? "the tree" : label);
    }
}
