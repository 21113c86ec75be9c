package dev.wits.workspace.export;

import com.google.common.base.CaseFormat;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.BlackboardDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.project.Project;
import dev.wits.schema.value.NameLists;
import dev.wits.workspace.edit.FreshNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Writes a project's names as Java, so that a rename breaks the game's build rather than the game. */
public final class JavaKeys {
    public static final String USUAL_CLASS = "ai.Keys";
    static final String MARK = "Written by 'wits export'";

    /** What the source uses, and so what no class inside it may be called. */
    private static final List<String> TYPES =
            List.of(("String Library BoolKey IntKey FloatKey StringKey VectorKey TargetKey ListKey ObjectKey Class"
                            + " record var yield sealed permits")
                    .split(" "));

    private final Set<String> classNames = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final SortedSet<String> imports = new TreeSet<>();
    private final List<String> classes = new ArrayList<>();

    private JavaKeys() {}

    /** Returns whether Java has room for a class of this name, which may have a package. */
    public static boolean isClassName(String name) {
        return SourceVersion.isName(name) && !TYPES.contains(name.substring(name.lastIndexOf('.') + 1));
    }

    static String source(Project project, String className) {
        int dot = className.lastIndexOf('.');
        String simpleName = className.substring(dot + 1);
        JavaKeys keys = new JavaKeys();
        keys.classNames.addAll(TYPES);
        keys.classNames.add(simpleName);
        Declarations declared = project.declarations();
        Stream<String> behaviors = declared.behaviors().stream().map(BehaviorDeclaration::name);
        keys.addNames("Behaviors", behaviors.toList());
        keys.addNames("Archetypes", declared.archetypes().names());
        keys.addNames("Events", eventsOf(project));
        declared.blackboards().stream()
                .sorted(Comparator.comparing(BlackboardDeclaration::name))
                .forEach(keys::addBlackboard);
        String imported =
                keys.imports.stream().map(type -> "import " + type + ";\n").collect(Collectors.joining());
        return (dot < 0 ? "" : "package " + className.substring(0, dot) + ";\n\n")
                + (imported.isEmpty() ? "" : imported + "\n")
                + "/** The names in the behaviour files. " + MARK + ", so do not edit it. */\n"
                + classOf("public final class ", simpleName, keys.classes);
    }

    /** An event without data needs no declaration, so those that are only sent or awaited count too. */
    private static Set<String> eventsOf(Project project) {
        Set<String> events = new HashSet<>(project.declarations().names(Namespace.EVENT));
        project.definitions().stream()
                .filter(definition -> !definition.is(Definitions.TEST))
                .forEach(definition -> definition.forEach(node -> {
                    if (node.values().containsKey("Event")) {
                        events.addAll(NameLists.names(node.element().value("Event")));
                    }
                }));
        events.removeIf(event -> event.contains("*") || event.startsWith("done.state."));
        return events;
    }

    private void addNames(String title, Collection<String> names) {
        addClass(title, List.of(constants(names)));
    }

    private void addBlackboard(BlackboardDeclaration blackboard) {
        List<String> members =
                new ArrayList<>(List.of(constants(blackboard.variables().keySet())));
        Set<String> methods = new HashSet<>(Set.of("equals", "wait"));
        for (Variable variable : blackboard.variables().values()) {
            members.add(keyMethod(identifier(variable.name(), methods), blackboard.name(), variable));
        }
        addClass(blackboard.name(), members);
    }

    /** Only the game knows the package of an object type, so it passes the class. */
    private String keyMethod(String method, String blackboard, Variable variable) {
        ValueType type = variable.type();
        String kind = CaseFormat.UPPER_UNDERSCORE.to(
                CaseFormat.UPPER_CAMEL, type.kind().name());
        imports.addAll(List.of("dev.wits.Library", "dev.wits.runtime." + kind + "Key"));
        String head = kind + "Key " + method + "(Library library)";
        String arguments = literal(blackboard) + ", " + literal(variable.name());
        if (type.isObject()) {
            head = "<T> ObjectKey<T> " + method + "(Library library, Class<T> type)";
            arguments += ", type";
        } else if (type.isList()) {
            arguments += ", " + literal((type.item().isEnum() ? ValueType.STRING : type.item()).name());
        }
        return "public static %s {\n    return library.%sKey(%s);\n}\n"
                .formatted(head, kind.toLowerCase(Locale.ROOT), arguments);
    }

    private void addClass(String title, List<String> members) {
        classes.add(classOf("public static final class ", identifier(title, classNames), members));
    }

    private static String classOf(String modifiers, String name, List<String> members) {
        List<String> all = new ArrayList<>(members);
        all.removeIf(String::isEmpty);
        all.add("private " + name + "() {}\n");
        return modifiers + name + " {\n" + String.join("\n", all).replaceAll("(?m)^(?=.)", "    ") + "}\n";
    }

    private static String constants(Collection<String> names) {
        Set<String> taken = new HashSet<>();
        StringBuilder lines = new StringBuilder();
        for (String name : new TreeSet<>(names)) {
            String shouted = name.replaceAll("(?<=[a-z\\d])(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
            lines.append("public static final String %s = %s;\n".formatted(identifier(shouted, taken), literal(name)));
        }
        return lines.toString();
    }

    /** Makes a name that Java accepts and that is not taken yet. */
    private static String identifier(String name, Set<String> taken) {
        String plain = name.replaceAll("[^\\p{L}\\p{Nd}]+", "_").replaceAll("^_|_$", "");
        String stem = SourceVersion.isName(plain) ? plain : "_" + (plain.isEmpty() ? "unnamed" : plain);
        return ascii(FreshNames.like(stem, "_", taken::add));
    }

    private static String literal(String text) {
        String escaped = text.replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replace("\n", "\\n")
                .replace("\r", "\\r");
        return '"' + ascii(escaped) + '"';
    }

    /** The source then compiles whatever encoding the game's build assumes. */
    private static String ascii(String text) {
        return text.chars()
                .mapToObj(character -> character < 0x7f
                        ? Character.toString(character)
                        : String.format(Locale.ROOT, "\\u%04x", character))
                .collect(Collectors.joining());
    }
}
