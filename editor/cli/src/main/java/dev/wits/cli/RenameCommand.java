package dev.wits.cli;

import static dev.wits.diagram.DisplayText.count;

import dev.wits.cli.terminal.CommandFailure;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.text.Spelling;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.AtomicFiles;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.names.References;
import dev.wits.workspace.names.Symbol;
import dev.wits.workspace.refactor.Renames;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "rename",
        description = "Renames a definition, variable, event, state, entity, marker or the like, and its every use.",
        footer = "%nExample:%n  wits rename my-ai Soldier.health hitPoints")
final class RenameCommand extends WitsCommand {
    @Parameters(index = "0", paramLabel = "PATH", description = PATH_HELP)
    private Path path = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "OLD",
            description =
                    "The name. If several things have it, say which:%nBlackboard.variable, Machine.State, Enum.Value or Tree:Name.")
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
        String name = withoutOwner(symbol);
        try {
            renames.rename(workspace, symbol, name);
        } catch (EditRefused refused) {
            throw new CommandFailure(refused.getMessage() + " Nothing was renamed.");
        }
        List<String> files = workspace.documents().stream()
                .map(Document::name)
                .filter(workspace::isDirty)
                .toList();
        Uninterrupted.run(() -> {
            saveAllOrNone(workspace, files);
            out().println("Renamed the " + symbol.noun() + " " + symbol.fullName() + " to " + name + ": "
                    + count(renames.references().usagesOf(symbol).size(), "use") + ", " + count(files.size(), "file")
                    + " changed.");
            files.forEach(file -> out().println("  " + file));
            out().flush();
        });
        return Main.FINE;
    }

    private void requireReadable(Project project, References references) {
        List<String> unread =
                references.unreadFiles().stream().map(Document::name).toList();
        if (!unread.isEmpty()) {
            project.problems().stream()
                    .filter(problem -> unread.contains(problem.file()))
                    .forEach(out()::println);
            throw new CommandFailure("nothing was renamed, since " + String.join(", ", unread)
                    + " cannot be read and may use the name; mend that first");
        }
    }

    private Symbol find(References references, Declarations declarations) {
        List<Symbol> found = references.named(oldName);
        if (found.isEmpty() && oldName.contains(":")) {
            String kind = oldName.substring(0, oldName.indexOf(':'));
            found = references.named(oldName.substring(kind.length() + 1)).stream()
                    .filter(symbol -> symbol.tag().equalsIgnoreCase(kind))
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
                    .map(symbol -> symbol.isPlaced() || exact.contains(symbol)
                            ? symbol.tag() + ":" + oldName
                            : symbol.fullName())
                    .toList();
            throw wrongCall(Spelling.quote(oldName) + " is ambiguous; write " + String.join(" or ", choices));
        }
        return exact.isEmpty() ? found.get(0) : exact.get(0);
    }

    /** Whoever writes {@code Soldier.health} may well go on with {@code Soldier.hp}. */
    private String withoutOwner(Symbol symbol) {
        String owner = oldName.substring(0, oldName.length() - symbol.name().length());
        return newName.startsWith(owner) ? newName.substring(owner.length()) : newName;
    }

    /** Every file is first written beside its old one, so that hardly anything can fail once one has been replaced. */
    private static void saveAllOrNone(Workspace workspace, List<String> files) {
        workspace.refresh();
        if (!workspace.clashes().isEmpty()) {
            throw new CommandFailure(
                    workspace.clashes().get(0) + " has changed on disk meanwhile. Nothing was renamed.");
        }
        try {
            AtomicFiles.writeAll(contentsOf(workspace, files));
        } catch (IOException failure) {
            String why = failure instanceof AccessDeniedException
                    ? failure.getMessage() + " or its folder is read-only; make it writable."
                    : "The files could not be written (" + failure.getMessage() + "); check the disk.";
            throw new CommandFailure(why + putBack(workspace, files));
        }
    }

    /** A file can still refuse to be replaced, as when another program has it open on Windows. */
    private static String putBack(Workspace workspace, List<String> files) {
        workspace.refresh();
        List<String> replaced =
                files.stream().filter(file -> !workspace.isDirty(file)).toList();
        workspace.undo();
        try {
            AtomicFiles.writeAll(contentsOf(workspace, replaced));
            return " Nothing was renamed.";
        } catch (IOException again) {
            return " These have the new name and could not be put back: " + String.join(", ", replaced) + ".";
        }
    }

    private static Map<Path, byte[]> contentsOf(Workspace workspace, List<String> files) {
        Map<Path, byte[]> contents = new LinkedHashMap<>();
        files.forEach(file -> contents.put(
                workspace.pathOf(file), workspace.document(file).orElseThrow().bytes()));
        return contents;
    }
}
