package dev.wits.importers.btcpp;

import static dev.wits.program.text.Spelling.quote;
import static java.util.Objects.requireNonNull;

import dev.wits.importers.translation.ImportFormat;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.SourceRef;
import dev.wits.importers.translation.Translation;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The XML of BehaviorTree.CPP 3 and 4, and of Groot. */
public final class BtcppFormat implements ImportFormat {
    private static final Pattern TELLING_TAG =
            Pattern.compile("<(BehaviorTree|TreeNodesModel)\\b|<root\\s[^>]*BTCPP_format|<include\\s+(path|ros_pkg)");

    @Override
    public boolean recognises(Document file) {
        return file.text().stripLeading().startsWith("<")
                && file.root().map(root -> root.tag().equals("root")).orElse(true)
                && TELLING_TAG.matcher(file.text()).find();
    }

    /** Without a word from the file, the main tree is its first that it does not call. */
    @Override
    public String nameIn(Document file) {
        Element root = LenientXml.read(file).root().orElse(null);
        if (root == null || !root.value("main_tree_to_execute").isEmpty()) {
            return root == null ? "" : LenientXml.plain(root.value("main_tree_to_execute"));
        }
        List<Element> trees = root.children("BehaviorTree");
        Set<String> called = trees.stream()
                .flatMap(tree -> new XmlNode(tree, null).descendants())
                .map(node -> node.id)
                .collect(Collectors.toSet());
        return trees.stream()
                .map(TreeFiles::idOf)
                .min(Comparator.comparing(called::contains))
                .orElse("");
    }

    @Override
    public List<OutputElement> translate(Document file, String name, Translation translation) {
        TreeFiles files = new TreeFiles(file, translation);
        if (translation.report.hasErrors()) {
            return List.of();
        }
        String main = nameIn(file);
        if (!files.trees.containsKey(main) && !files.trees.isEmpty()) {
            if (!main.isEmpty()) {
                translation.report.add(file.source()
                        .at(Math.max(0, file.text().indexOf("main_tree_to_execute")))
                        .warning("there is no tree " + quote(main) + ", so the first is taken for the main one"));
            }
            main = files.trees.keySet().iterator().next();
        }
        Map<String, String> names = new LinkedHashMap<>();
        for (String id : files.trees.keySet()) {
            Element tree = requireNonNull(files.trees.get(id)).element;
            names.put(id, id.equals(main) ? name : translation.treeName(TreeFiles.idOf(tree), SourceRef.of(tree)));
        }
        List<String> order = files.callersFirst();
        BlackboardKeys blackboards = new BlackboardKeys(files, order, translation);
        NodeModels palette = new NodeModels(files, translation);
        Map<String, OutputElement> translated = new HashMap<>();
        Collections.reverse(order);
        for (String id : order) {
            TreeTranslator tree = new TreeTranslator(files, blackboards.of(id), palette, names, translation);
            translated.put(id, tree.translate(id, requireNonNull(files.trees.get(id))));
        }
        List<OutputElement> trees = names.keySet().stream().map(translated::get).toList();
        List<OutputElement> definitions = new ArrayList<>();
        blackboards.shared(name).ifPresent(blackboard -> {
            definitions.add(blackboard);
            trees.forEach(tree -> tree.with("Blackboard", requireNonNull(blackboard.attributes.get("Name"))));
        });
        definitions.addAll(trees);
        return translation.finish(definitions);
    }
}
