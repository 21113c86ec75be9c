package dev.wits.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.schema.project.Project;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.text.Cause;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Limits;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.compare.Merge;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "merge",
        description =
                "Merges two versions of a behaviour file into OURS, by node and attribute. A conflict keeps both sides.",
        customSynopsis = {"wits merge BASE OURS THEIRS", "       wits merge --install DIR"},
        footer = "%nExample:%n  wits merge base.wits.xml guard.wits.xml theirs.wits.xml%n  wits merge --install my-ai")
final class MergeCommand extends WitsCommand {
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

    @Option(names = "--name", paramLabel = "NAME", description = "What messages call the file.")
    private @Nullable String name;

    @Override
    public Integer call() {
        if (project != null && versions.isEmpty()) {
            return install(project);
        }
        if (project != null || versions.size() != 3) {
            throw wrongCall("give three files, BASE OURS THEIRS, or else --install DIR");
        }
        Document base = read(versions.get(0));
        Document ours = read(versions.get(1));
        Document theirs = read(versions.get(2));
        List<Finding> problems = Stream.of(base, ours, theirs)
                .filter(file -> !(file.equals(base) && file.text().isBlank()))
                .flatMap(file -> file.problem().stream())
                .toList();
        if (!problems.isEmpty()) {
            return keepBothWhole(ours, theirs, problems);
        }
        Merge merge = Merge.of(base, ours, theirs);
        if (merge.result().problem().isPresent()) {
            return keepBothWhole(ours, theirs, List.of());
        }
        write(versions.get(1), merge.result().bytes());
        if (merge.isClean()) {
            return Main.FINE;
        }
        Document result = Document.of(
                Objects.requireNonNullElse(name, ours.name()), merge.result().text());
        Project.check(List.of(result), sandboxPalette()).problems().stream()
                .filter(problem -> problem.cause() instanceof Cause.Unmerged)
                .forEach(out()::println);
        return Main.FAILED;
    }

    private Document read(Path path) {
        if (Files.isDirectory(existing(path))
                || !Files.isReadable(path)
                || path.toFile().length() > Limits.FILE_BYTES) {
            throw wrongCall(path + " is not a readable behaviour file of at most 64 MB");
        }
        return ProjectFiles.readFile(path);
    }

    private int keepBothWhole(Document ours, Document theirs, List<Finding> problems) {
        problems.forEach(out()::println);
        String both = "<<<<<<< ours\n" + ours.text().stripTrailing() + "\n=======\n"
                + theirs.text().stripTrailing() + "\n>>>>>>> theirs\n";
        write(versions.get(1), both.getBytes(UTF_8));
        throw new Refusal(Objects.requireNonNullElse(name, ours.name())
                + " cannot be merged by node, so it now holds both versions whole, between git's conflict markers");
    }

    private int install(Path folder) {
        if (!Files.isDirectory(existing(folder))) {
            throw wrongCall(folder + " is a file; name the project's folder");
        }
        if (!GitSetup.install(folder)) {
            throw new Refusal("git could not be set up in " + folder + "; check that git is installed and works there");
        }
        out().println("Git now merges the behaviour files in " + folder + " with Wits. Commit .gitattributes.");
        return Main.FINE;
    }
}
