package dev.wits.importers.btcpp;

import static dev.wits.program.text.Spelling.quote;

import dev.wits.importers.translation.CommentAnchors;
import dev.wits.importers.translation.Translation;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A BehaviorTree.CPP file with all that it includes: its trees, and the models of its nodes. */
final class TreeFiles {
    /** The attributes by which a call shares all the caller's keys. */
    static final List<String> SHARING = List.of("_autoremap", "__autoremap", "__shared_blackboard");

    private static final Pattern NEW_NODE = Pattern.compile(
            "Script(Condition)?|Precondition|RunOnce|SequenceWithMemory|ParallelAll|Async(Sequence|Fallback)|Loop(Int|Double|String|Bool)");
    private static final Pattern NEW_ATTRIBUTE =
            Pattern.compile("_autoremap|_(skip|success|failure)If|_while|_on[A-Z].*|_post|(success|failure)_count");

    /** By ID, those of the file itself first. */
    final Map<String, XmlNode> trees = new LinkedHashMap<>();

    final Map<String, XmlNode> models = new LinkedHashMap<>();
    final boolean statesVersion;
    final boolean isVersion4;

    private final Translation translation;
    private final Map<String, Map<String, XmlNode>> ports = new HashMap<>();
    private final List<Element> replaced = new ArrayList<>();
    private final Deque<Document> waiting = new ArrayDeque<>();

    /** The library reads a file's includes before its trees, and the last tree with an ID wins; so this reads backwards. */
    TreeFiles(Document file, Translation translation) {
        this.translation = translation;
        Document first = LenientXml.read(file);
        Set<Document> seen = new HashSet<>(Set.of(file));
        read(first);
        while (!waiting.isEmpty()) {
            Optional.of(waiting.pop()).filter(seen::add).map(LenientXml::read).ifPresent(this::read);
        }
        for (Element tree : replaced) {
            translation.report.warning(
                    tree, "a later tree has the ID " + quote(idOf(tree)) + " too, so nothing runs this one");
            trees.put("<replaced " + trees.size() + ">", new XmlNode(tree, null));
        }
        // A model that was written with the library's own nodes in it does not mean to replace those.
        if (models.containsKey("Sequence") && models.containsKey("Fallback")) {
            models.keySet().removeIf(BuiltInNodes::has);
        }
        String version = first.root().map(root -> root.value("BTCPP_format")).orElse("");
        this.statesVersion = !version.isBlank();
        this.isVersion4 = statesVersion
                ? version.strip().startsWith("4")
                : trees.values().stream().flatMap(XmlNode::descendants).anyMatch(this::needsVersion4);
    }

    private boolean needsVersion4(XmlNode node) {
        return (isBuiltIn(node) && NEW_NODE.matcher(node.id).matches())
                || node.unread().entrySet().stream()
                        .anyMatch(port -> NEW_ATTRIBUTE.matcher(port.getKey()).matches()
                                || (node.category.equals("SubTree")
                                        && port.getValue().startsWith("{")));
    }

    /** Returns the ID of a tree, which may have none. */
    static String idOf(Element tree) {
        return LenientXml.plain(tree.value("ID"));
    }

    private void read(Document file) {
        file.problem().ifPresent(translation.report::add);
        for (MatchResult comment : CommentAnchors.xmlCommentsIn(file.text())) {
            String words = LenientXml.plain(
                    comment.group().substring(4, comment.group().length() - 3));
            translation.comment(file.source().at(comment.start()), words.replaceAll("\\h*\\R\\h*", "\n"));
        }
        Map<String, Element> own = new LinkedHashMap<>();
        for (Element part : file.root().map(Element::children).orElse(List.of())) {
            switch (part.tag()) {
                case "include" -> include(part, file);
                case "BehaviorTree" ->
                    Optional.ofNullable(own.put(idOf(part), part)).ifPresent(replaced::add);
                case "TreeNodesModel" -> part.children().forEach(this::model);
                default ->
                    translation.report.warning(part, "BehaviorTree.CPP gives this no meaning, so it is left out");
            }
        }
        own.forEach((id, tree) -> {
            if (trees.putIfAbsent(id, new XmlNode(tree, null)) != null) {
                replaced.add(tree);
            }
        });
    }

    private void model(Element model) {
        if (model.value("ID").isEmpty()) {
            translation.report.warning(model, "this has no ID, so it is left out");
        } else {
            models.putIfAbsent(idOf(model), new XmlNode(model, null));
        }
    }

    private void include(Element include, Document from) {
        String path = LenientXml.plain(include.value("path"));
        Path folder = Objects.requireNonNullElse(Path.of(from.name()).getParent(), Path.of(""));
        Optional<Document> file = translation.inputs.included(folder, path);
        if (file.isEmpty()) {
            String where = include.value("ros_pkg").isEmpty() ? "" : ", and Wits does not look in ROS packages";
            translation.report.warning(
                    include,
                    "there is no file " + quote(path) + " beside this one" + where + ", so its trees are missing");
        }
        file.ifPresent(waiting::push);
    }

    /** Returns the ports that a model describes, by name. */
    Map<String, XmlNode> portsOf(String id) {
        return ports.computeIfAbsent(id, unused -> {
            Map<String, XmlNode> described = new LinkedHashMap<>();
            Optional.ofNullable(models.get(id)).stream()
                    .flatMap(model -> model.children.stream())
                    .filter(port -> port.id.endsWith("_port") && port.has("name"))
                    .forEach(port -> described.put(port.peek("name"), port));
            return described;
        });
    }

    /** Gives the ports whose default is a key that key, unless they have a value. */
    void addDefaultKeys(String id, Map<String, String> values) {
        portsOf(id).forEach((name, port) -> {
            if (BlackboardKeys.keyIn(name, port.peek("default")).isPresent()) {
                values.putIfAbsent(name, port.peek("default"));
            }
        });
    }

    boolean isBuiltIn(XmlNode node) {
        return BuiltInNodes.has(node.id) && !models.containsKey(node.id) && !isCall(node);
    }

    /** Returns whether an element runs another tree, which may be missing. */
    boolean isCall(XmlNode node) {
        if (!node.category.isEmpty()) {
            return node.category.startsWith("SubTree");
        }
        XmlNode model = models.get(node.id);
        return model != null
                ? model.category.startsWith("SubTree")
                : trees.containsKey(node.id) && node.children.isEmpty();
    }

    /** Returns the calls of a tree, apart from those of missing trees. */
    List<XmlNode> callsIn(String id) {
        return Objects.requireNonNull(trees.get(id))
                .descendants()
                .filter(node -> isCall(node) && trees.containsKey(node.id))
                .toList();
    }

    /** Returns the IDs of the trees, each before those that it calls. Any that call each other come last. */
    List<String> callersFirst() {
        Map<String, Integer> callers = new HashMap<>();
        trees.keySet().forEach(id -> callsIn(id).forEach(call -> callers.merge(call.id, 1, Integer::sum)));
        List<String> order = new ArrayList<>(trees.keySet());
        order.removeIf(callers::containsKey);
        for (int i = 0; i < order.size(); i++) {
            for (XmlNode call : callsIn(order.get(i))) {
                if (callers.computeIfPresent(call.id, (id, left) -> left > 1 ? left - 1 : null) == null) {
                    order.add(call.id);
                }
            }
        }
        trees.keySet().stream().filter(callers::containsKey).forEach(order::add);
        return order;
    }

    static boolean sharesAll(XmlNode call) {
        return SHARING.stream().map(call::peek).anyMatch(XmlNode::isTrue);
    }

    /** Returns whether a key stays with its tree even when all are shared. */
    boolean isPrivate(String key) {
        return isVersion4 && key.startsWith("_");
    }

    /** Returns what a call gives the keys of its tree, as version 4 would write it. */
    Map<String, String> argumentsOf(XmlNode call) {
        Map<String, String> given = call.unread();
        boolean hasNoBlackboard = XmlNode.isTrue(call.peek("__shared_blackboard")) && !isVersion4;
        given.keySet().removeIf(port -> hasNoBlackboard || port.equals("name") || port.startsWith("_"));
        // In version 3, a plain SubTree names the caller's keys without braces.
        if (!isVersion4 && !call.category.equals("SubTreePlus")) {
            given.values().removeIf(String::isBlank);
            given.replaceAll((port, value) -> BlackboardKeys.keyIn(port, value).isEmpty() ? "{" + value + "}" : value);
        }
        if (!sharesAll(call)) {
            addDefaultKeys(call.id, given);
        }
        return given;
    }
}
