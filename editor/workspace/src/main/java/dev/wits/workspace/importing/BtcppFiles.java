package dev.wits.workspace.importing;

import dev.wits.schema.text.Spelling;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;

/** A BehaviorTree.CPP file with all that it includes: its trees, and the models of its nodes. */
final class BtcppFiles {
    /** By ID, those of the file itself first. */
    final Map<String, Element> trees = new LinkedHashMap<>();

    final Map<String, Element> models = new LinkedHashMap<>();
    final boolean isVersion4;

    private final Translation translation;
    private final Set<Document> seen = new HashSet<>();
    private final Deque<Document> waiting = new ArrayDeque<>();

    BtcppFiles(Document file, Translation translation) {
        this.translation = translation;
        this.isVersion4 = LenientXml.read(file)
                .root()
                .filter(root -> root.value("BTCPP_format").startsWith("4"))
                .isPresent();
        seen.add(file);
        waiting.add(file);
        while (!waiting.isEmpty()) {
            read(LenientXml.read(waiting.remove()));
        }
        // A model that was written with the library's own nodes in it does not mean to replace those.
        if (models.containsKey("Sequence") && models.containsKey("Fallback")) {
            models.keySet().removeIf(BtcppBuiltIns::has);
        }
    }

    /** Returns the ID of a tree, which may have none. */
    static String idOf(Element tree) {
        return LenientXml.plain(tree.value("ID"));
    }

    private void read(Document file) {
        file.problem().ifPresent(translation.report::add);
        for (MatchResult comment : Neighbourhood.xmlCommentsIn(file.text())) {
            String words = LenientXml.plain(
                    comment.group().substring(4, comment.group().length() - 3));
            translation.comment(file.source().at(comment.start()), words.replaceAll("\\h*\\R\\h*", "\n"));
        }
        for (Element part : file.root().map(Element::children).orElse(List.of())) {
            switch (part.tag()) {
                case "include" -> include(part, file);
                case "BehaviorTree" -> {
                    if (trees.putIfAbsent(idOf(part), part) != null) {
                        translation.report.warning(
                                part,
                                "another tree has the ID " + Spelling.quote(idOf(part)) + ", so this one is left out");
                    }
                }
                case "TreeNodesModel" -> part.children().forEach(this::model);
                default ->
                    translation.report.warning(part, "BehaviorTree.CPP gives this no meaning, so it is left out");
            }
        }
    }

    private void model(Element model) {
        if (model.value("ID").isEmpty()) {
            translation.report.warning(model, "this has no ID, so it is left out");
        } else {
            models.putIfAbsent(idOf(model), model);
        }
    }

    private void include(Element include, Document from) {
        String path = LenientXml.plain(include.value("path"));
        Path folder = Objects.requireNonNullElse(Path.of(from.name()).getParent(), Path.of(""));
        Optional<Document> file = translation.knowledge.read(folder, path);
        if (file.isEmpty()) {
            String where = include.value("ros_pkg").isEmpty() ? "" : ", and Wits does not look in ROS packages";
            translation.report.warning(
                    include,
                    "there is no file " + Spelling.quote(path) + " beside this one" + where
                            + ", so its trees are missing");
        }
        file.filter(seen::add).ifPresent(waiting::add);
    }

    /** Returns whether an element runs another tree, which may be missing. */
    boolean isCall(BtcppNode node) {
        if (!node.category.isEmpty()) {
            return node.category.startsWith("SubTree");
        }
        Element model = models.get(node.id);
        return model != null
                ? model.tag().startsWith("SubTree")
                : trees.containsKey(node.id) && node.element.children().isEmpty();
    }
}
