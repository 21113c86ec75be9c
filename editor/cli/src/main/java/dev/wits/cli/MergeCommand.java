package dev.wits.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.cli.terminal.CommandFailure;
import dev.wits.program.text.Limits;
import dev.wits.schema.project.Project;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.merge.Merge;
import dev.wits.workspace.merge.PendingMerge;
import dev.wits.workspace.merge.SemanticConflict;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "merge",
        description =
                "Merges two versions of a behaviour file into OURS, by node and attribute. A conflict keeps both sides.",
        customSynopsis = {"wits merge BASE OURS THEIRS", "       wits merge --install DIR", "       wits merge --verify"
        },
        footer = "%nExample:%n  wits merge base.wits.xml guard.wits.xml theirs.wits.xml%n  wits merge --install my-ai")
final class MergeCommand extends WitsCommand {
    private static final String MERGED_COMMIT = "GITHEAD_";

    @Parameters(
            arity = "0..3",
            paramLabel = "BASE OURS THEIRS",
            hideParamSyntax = true,
            description = "The version that both began from, and the two.")
    private List<Path> versions = new ArrayList<>();

    @Option(
            names = "--install",
            paramLabel = "DIR",
            description = "Have git merge that project's files in this way. Each clone needs it once.")
    private @Nullable Path project;

    @Option(
            names = "--verify",
            description = "For git's pre-merge-commit hook: fail if the merged files break each other.")
    private boolean verifies;

    @Option(names = "--name", paramLabel = "NAME", description = "What messages call the file.")
    private @Nullable String name;

    @Override
    public Integer call() {
        if (verifies && project == null && versions.isEmpty()) {
            return verify();
        }
        if (!verifies && project != null && versions.isEmpty()) {
            return install(project);
        }
        if (verifies || project != null || versions.size() != 3) {
            throw wrongCall("give three files, BASE OURS THEIRS, or else --install DIR");
        }
        if (name != null && isFromGit(versions.get(1))) {
            GitSetup.guardBareDriver(Path.of(""));
        }
        return merge();
    }

    private static boolean isFromGit(Path version) {
        return version.toString().startsWith(".merge_file_");
    }

    private int merge() {
        Document base = read(versions.get(0));
        Document ours = read(versions.get(1));
        Document theirs = read(versions.get(2));
        List<String> problems = new ArrayList<>();
        if (!base.text().isBlank()) {
            base.problem().ifPresent(problem -> problems.add(problem + " (in the version that both began from)"));
        }
        ours.problem().ifPresent(problem -> problems.add(problem + " (in our version)"));
        theirs.problem().ifPresent(problem -> problems.add(problem + " (in their version)"));
        if (!problems.isEmpty()) {
            return keepBothWhole(ours, theirs, problems);
        }
        Merge merge = Merge.checked(base, ours, theirs, sandboxPalette());
        if (merge.result().problem().isPresent()) {
            return keepBothWhole(ours, theirs, List.of());
        }
        write(versions.get(1), merge.result().bytes());
        if (merge.isClean()) {
            return Main.FINE;
        }
        Document result = Document.of(ours.name(), merge.result().text());
        Project.check(List.of(result), sandboxPalette()).problems().stream()
                .filter(problem -> problem.cause() instanceof FindingCause.Unmerged)
                .forEach(out()::println);
        return Main.FAILED;
    }

    private Document read(Path path) {
        if (Files.isDirectory(existing(path))
                || !Files.isReadable(path)
                || path.toFile().length() > Limits.FILE_BYTES) {
            throw wrongCall(nameOf(path) + " is not a readable behaviour file of at most 64 MB");
        }
        return ProjectFiles.readFile(path, (unused, bytes) -> Document.read(nameOf(path), bytes));
    }

    /** Git hands over temporary files, whose names mean nothing to the user. */
    private String nameOf(Path version) {
        return Objects.requireNonNullElse(name, version.toString());
    }

    private int keepBothWhole(Document ours, Document theirs, List<String> problems) {
        problems.forEach(out()::println);
        ByteArrayOutputStream both = new ByteArrayOutputStream();
        both.writeBytes("<<<<<<< ours\n".getBytes(UTF_8));
        writeLines(ours, both);
        both.writeBytes("=======\n".getBytes(UTF_8));
        writeLines(theirs, both);
        both.writeBytes(">>>>>>> theirs\n".getBytes(UTF_8));
        write(versions.get(1), both.toByteArray());
        throw new CommandFailure(ours.name()
                + " cannot be merged by node, so it now holds both versions whole, between git's conflict markers");
    }

    /** A version keeps its bytes, which its declaration describes. Only UTF-16 and UTF-32 cannot stand beside markers. */
    private static void writeLines(Document version, ByteArrayOutputStream out) {
        byte[] bytes = version.bytes();
        boolean isWide = "<".getBytes(Document.encodingOf(bytes).charset()).length > 1;
        out.writeBytes(
                isWide && version.encodingProblem().isEmpty() ? version.text().getBytes(UTF_8) : bytes);
        if (!version.text().endsWith("\n")) {
            out.write('\n');
        }
    }

    private int verify() {
        // The hook runs before git writes MERGE_HEAD, and is told of each merged commit by a variable.
        List<String> merged = System.getenv().keySet().stream()
                .filter(variable -> variable.startsWith(MERGED_COMMIT))
                .map(variable -> variable.substring(MERGED_COMMIT.length()))
                .sorted()
                .toList();
        List<SemanticConflict> breakages;
        try {
            breakages = PendingMerge.breakages(
                    Path.of(""), merged.isEmpty() ? List.of("MERGE_HEAD") : merged, sandboxPalette());
        } catch (IOException e) {
            throw new CommandFailure("cannot verify the merge: " + e.getMessage());
        }
        breakages.forEach(out()::println);
        if (!breakages.isEmpty()) {
            throw new CommandFailure("each side works, but not the two together; mend the above, then add and commit");
        }
        return Main.FINE;
    }

    private int install(Path folder) {
        if (!Files.isDirectory(existing(folder))) {
            throw wrongCall(folder + " is a file; name the project's folder");
        }
        if (!GitSetup.install(folder)) {
            throw new CommandFailure(
                    "git could not be set up in " + folder + "; check that git is installed and works there");
        }
        out().println("Git now merges the behaviour files in " + folder + " with Wits. Commit .gitattributes.");
        if (!GitSetup.hasHook(folder)) {
            out().println("This repository has its own hooks. Add 'wits merge --verify' to its pre-merge-commit hook.");
        }
        return Main.FINE;
    }
}
