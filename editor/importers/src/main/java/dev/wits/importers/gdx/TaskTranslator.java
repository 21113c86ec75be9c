package dev.wits.importers.gdx;

import static dev.wits.program.text.Spelling.quote;
import static java.util.Objects.requireNonNull;

import dev.wits.importers.translation.GameType;
import dev.wits.importers.translation.GameType.Kind;
import dev.wits.importers.translation.InputFiles;
import dev.wits.importers.translation.LocalVariables;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.SourceRef;
import dev.wits.importers.translation.Translation;
import dev.wits.importers.translation.UniqueNames;
import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Translates the tasks of one gdx-ai tree. */
final class TaskTranslator {
    private static final String LIBRARY = "com\\.badlogic\\.gdx\\.ai\\.btree\\.(branch|decorator|leaf)\\.\\w+";

    final LocalVariables locals = new LocalVariables(new UniqueNames());

    private final TaskFile file;
    private final ReachableTrees trees;
    private final Translation translation;
    private final BuiltInTasks builtIns;

    TaskTranslator(TaskFile file, ReachableTrees trees, Translation translation) {
        this.file = file;
        this.trees = trees;
        this.translation = translation;
        this.builtIns = new BuiltInTasks(translation);
    }

    /**
     * Translates a task with its guards, which are checked once, before it starts.
     *
     * @param inGuard whether it is itself part of a guard
     * @param abortable whether something above it can cancel it
     */
    OutputElement guarded(ParsedTask task, boolean inGuard, boolean abortable) {
        OutputElement bare = bare(task, inGuard, abortable);
        return task.guards().isEmpty()
                ? bare
                : OutputElement.sequence(task.origin()).add(guardsOf(task)).add(bare);
    }

    private List<OutputElement> guardsOf(ParsedTask task) {
        return task.guards().stream().map(guard -> bare(guard, true, false)).toList();
    }

    private OutputElement bare(ParsedTask task, boolean inGuard, boolean abortable) {
        translation.knowledge.note(task.name(), "used in", file.document);
        String builtIn = builtInNameOf(task.name());
        if (task.name().startsWith("$") || builtIn.equals("include")) {
            return run(task, inGuard);
        }
        if (builtIn.equals("dynamicGuardSelector") && builtIns.isWellFormed(builtIn, task)) {
            return dynamic(task, inGuard, abortable);
        }
        boolean cancels = abortable || builtIn.isEmpty() || builtIn.equals("parallel");
        List<OutputElement> children = task.children().stream()
                .map(child -> guarded(child, inGuard, cancels))
                .toList();
        if (builtIn.isEmpty()) {
            return own(task, children, inGuard);
        }
        return builtIns.isWellFormed(builtIn, task)
                ? builtIns.translate(builtIn, task, children)
                : new OutputElement("AlwaysFail", task.origin());
    }

    /** Returns which of gdx-ai's own tasks a name stands for, or "". The file's own imports win. */
    private String builtInNameOf(String name) {
        String type = file.imports.getOrDefault(name, name);
        if (type.matches(LIBRARY)) {
            String simple = type.substring(type.lastIndexOf('.') + 1);
            type = Character.toLowerCase(simple.charAt(0)) + simple.substring(1);
        } else if (file.imports.containsKey(name)) {
            return "";
        }
        return BuiltInTasks.has(type) ? type : "";
    }

    private OutputElement run(ParsedTask task, boolean inGuard) {
        if (!task.children().isEmpty()) {
            translation.report.error(
                    task.origin(), "this runs another tree, so it can have no tasks under it; move them");
        }
        boolean isSubtree = task.name().startsWith("$");
        String tree = isSubtree ? task.name().substring(1) : TaskFile.ROOT;
        Optional<TaskFile> owner = isSubtree
                ? Optional.of(file).filter(own -> own.trees.containsKey(tree))
                : trees.included(file, task.text("subtree"));
        if (owner.isEmpty()) {
            String missing = isSubtree ? tree : task.text("subtree");
            translation.warn(
                    task.origin(), "the tree " + quote(missing) + " was not found, so an action stands in for it");
            return translation.use(
                    translation.type(
                            Kind.ACTION, isSubtree ? tree : "Include " + InputFiles.stem(missing), task.origin()),
                    task.origin());
        }
        boolean topIsGuarded = requireNonNull(owner.get().trees.get(tree)).children().stream()
                .anyMatch(top -> !top.guards().isEmpty());
        if (topIsGuarded || !(isSubtree || task.guards().isEmpty())) {
            translation.warn(
                    task.origin(),
                    "gdx-ai can ignore the guard on an include or on a subtree's top task; Wits checks each as it starts");
        }
        return new OutputElement("Run", task.origin()).with("Behavior", trees.nameOf(owner.get(), tree, inGuard));
    }

    /** A guard in Wits is an expression, whereas these are tasks. So a variable carries their verdict to a {@code Choose}. */
    private OutputElement dynamic(ParsedTask task, boolean inGuard, boolean abortable) {
        SourceRef at = task.origin();
        if (abortable) {
            translation.warn(
                    at,
                    "if this is cancelled, gdx-ai later goes on inside the child that was running; Wits starts afresh");
        }
        String chosen = locals.add("chosen", ValueType.INT, "", at);
        OutputElement checks =
                OutputElement.selector(at).with("Name", "Check the guards").madeUp();
        OutputElement choose = new OutputElement("Choose", at).with("Reactive", "true");
        int number = 0;
        for (ParsedTask child : task.children()) {
            OutputElement set = OutputElement.set(chosen, ++number, child.origin());
            checks.add(
                    child.guards().isEmpty()
                            ? set
                            : OutputElement.sequence(child.origin())
                                    .add(guardsOf(child))
                                    .add(set));
            choose.add(bare(child, inGuard, true).unguarded().with("When", chosen + " == " + number));
        }
        return OutputElement.sequence(at).with("Reactive", "true").add(checks, choose);
    }

    private OutputElement own(ParsedTask task, List<OutputElement> children, boolean inGuard) {
        String type = file.imports.getOrDefault(task.name(), task.name());
        String name = file.imports.containsKey(task.name())
                ? task.name()
                : file.aliases.getOrDefault(type, type.replaceAll(".*[.$](?=.)", ""));
        translation.knowledge.note(name, "used in", file.document);
        Kind kind = !children.isEmpty() ? Kind.CONTROL : inGuard || name.endsWith("?") ? Kind.CONDITION : Kind.ACTION;
        GameType declared = translation.type(kind, name, type, task.origin());
        declared.help = type.equals(name) ? "" : GameType.CLASS_HELP + type + ".";
        OutputElement node = translation.use(declared, task.origin());
        List<String> unset = new ArrayList<>(translation.knowledge.all("attributes of", type));
        task.attributes().forEach((attribute, value) -> {
            translation.knowledge.note(attribute, "attributes of", type);
            if (!value.type().equals(ValueType.NULL)) {
                declared.port(attribute).giveLiteral(node, value.text(), value.type());
                unset.remove(attribute);
            }
        });

        if (!unset.isEmpty()) {
            translation.warn(
                    task.origin(),
                    "this gives no " + String.join(" or ", unset)
                            + ", which is then zero or empty; give the parameter the Default that the Java class has");
        }
        return node.add(children);
    }
}
