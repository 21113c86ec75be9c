package dev.wits.cli;

import dev.wits.schema.catalogue.Namespace;
import dev.wits.schema.project.Declarations;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Spelling;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.SaveFailure;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.refactor.References;
import dev.wits.workspace.refactor.Renames;
import dev.wits.workspace.refactor.Symbol;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "rename",
        description = "Renames a definition, variable, parameter, event, state, option or variant, and its every use.",
        footer = "%nExample:%n  wits rename my-ai Soldier.health hitPoints")
final class RenameCommand extends WitsCommand {
    @Parameters(index = "0", paramLabel = "PATH", description = PATH_HELP)
    private Path path = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "OLD",
            description =
                    "The name. If several things have it, say which:%nBlackboard.variable, Machine.State or Tree:Name.")
    private String oldName = "";

    @Parameters(index = "2", paramLabel = "NEW", description = "The new name.")
    private String newName = "";

    @Override
    public Integer call() {
        Workspace workspace = Workspace.open(editable(path));
        Project project = Project.check(workspace.documents(), sandboxPalette());
        Renames renames = new Renames(project);
        requireReadable(project, renames.references());
        Symbol symbol = find(renames.references(), project.declarations());
        renames.obstacle(symbol).ifPresent(why -> {
            throw new Refusal(why + " Nothing was renamed.");
        });
        String name = withoutOwner(symbol);
        try {
            renames.rename(workspace, symbol, name);
        } catch (EditRefused refused) {
            throw new Refusal(refused.getMessage() + " Nothing was renamed.");
        }
        List<String> files = workspace.documents().stream()
                .map(Document::name)
                .filter(workspace::isDirty)
                .toList();
        saveAllOrNone(workspace);
        out().println("Renamed the " + symbol.noun() + " " + symbol.fullName() + " to " + name + ": "
                + count(renames.references().usagesOf(symbol).size(), "use") + ", " + count(files.size(), "file")
                + " changed.");
        files.forEach(file -> out().println("  " + file));
        return Main.FINE;
    }

    private void requireReadable(Project project, References references) {
        List<String> unread =
                references.unreadFiles().stream().map(Document::name).toList();
        if (!unread.isEmpty()) {
            project.problems().stream()
                    .filter(problem -> unread.contains(problem.file()))
                    .forEach(out()::println);
            throw new Refusal("nothing was renamed, since " + String.join(", ", unread)
                    + " cannot be read and may use the name; mend that first");
        }
    }

    private Symbol find(References references, Declarations declarations) {
        List<Symbol> found = references.named(oldName);
        if (found.isEmpty() && oldName.contains(":")) {
            String kind = oldName.substring(0, oldName.indexOf(':'));
            found = references.named(oldName.substring(kind.length() + 1)).stream()
                    .filter(symbol -> kindOf(symbol).equalsIgnoreCase(kind))
                    .toList();
        }
        if (found.isEmpty()
                && Stream.of(Namespace.values())
                        .anyMatch(kind -> declarations.names(kind).contains(oldName))) {
            throw wrongCall(Spelling.quote(oldName) + " is built into Wits or its sandbox, so it cannot be renamed");
        }
        if (found.isEmpty()) {
            throw wrongCall("nothing in " + path + " is named " + Spelling.quote(oldName) + "; "
                    + Spelling.advice(oldName, references.names(), "check the name"));
        }
        // A part can always be told by its owner's name, so a bare name means the one definition that has it.
        List<Symbol> exact = found.stream()
                .filter(symbol -> symbol.fullName().equals(oldName))
                .toList();
        if (found.size() > 1 && exact.size() != 1) {
            List<String> choices = found.stream()
                    .map(symbol -> (exact.contains(symbol) ? kindOf(symbol) + ":" : "") + symbol.fullName())
                    .toList();
            throw wrongCall(Spelling.quote(oldName) + " is ambiguous; write " + String.join(" or ", choices));
        }
        return exact.isEmpty() ? found.get(0) : exact.get(0);
    }

    private static String kindOf(Symbol symbol) {
        return symbol.declarations().isEmpty()
                ? "Event"
                : symbol.declarations().get(0).tag();
    }

    /** Whoever writes {@code Soldier.health} may well go on with {@code Soldier.hp}. */
    private String withoutOwner(Symbol symbol) {
        String owner = oldName.substring(0, oldName.length() - symbol.name().length());
        return newName.startsWith(owner) ? newName.substring(owner.length()) : newName;
    }

    /** If one file cannot be saved, those that were are put back. */
    private static void saveAllOrNone(Workspace workspace) {
        List<SaveFailure> failures = workspace.save();
        if (failures.isEmpty()) {
            return;
        }
        workspace.undo();
        List<String> stuck = workspace.save().stream().map(SaveFailure::file).toList();
        throw new Refusal(failures.get(0).message()
                + (stuck.isEmpty()
                        ? " Nothing was renamed."
                        : " These have the new name and could not be put back: " + String.join(", ", stuck) + "."));
    }
}
