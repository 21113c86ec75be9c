package dev.wits.cli;

import dev.wits.cli.terminal.CommandFailure;
import dev.wits.runtime.script.Scripts;
import dev.wits.sandbox.Sandbox;
import dev.wits.schema.Problem;
import dev.wits.schema.project.Project;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.AtomicFiles;
import dev.wits.workspace.export.OutputKind;
import dev.wits.workspace.scenario.KitCheck;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What the commands share: their output, and how they find and check a project. */
abstract class WitsCommand implements Callable<Integer> {
    static final String PATH_HELP = "A project's folder, or one behaviour file.";

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli fills it in.
    private CommandSpec spec;

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    final ParameterException wrongCall(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    final Path existing(Path path) {
        if (!Files.exists(path)) {
            throw wrongCall("there is no file or folder " + path);
        }
        return path;
    }

    final Project check(Path path) {
        return Project.check(ProjectFiles.read(existing(path)), sandboxPalette());
    }

    /** Returns every problem: those of the files, then of their scripts and the kit's nodes, then of the level. */
    static List<Problem> problemsOf(Project project, Path path) {
        List<Problem> problems = new ArrayList<>(project.problems());
        if (!project.hasErrors()) {
            problems.addAll(Scripts.of(project).problems());
            problems.addAll(KitCheck.findings(project));
        }
        if (problems.stream().noneMatch(Problem::isError)
                && project.usesSandbox()
                && project.scenario().isPresent()) {
            problems.addAll(Sandbox.check(path));
        }
        return problems;
    }

    final Path editable(Path path) {
        if (ProjectFiles.isBundle(existing(path))) {
            throw wrongCall(
                    path
                            + " is JSON; for a bundle, name the project that it was exported from, and for another tool's file, use 'wits import'");
        }
        return path;
    }

    /** Refuses, before the work is done, an output that would destroy another kind of file. */
    final void checkOutput(OutputKind kind, Path file) {
        kind.objectionTo(file).ifPresent(objection -> {
            throw wrongCall(objection);
        });
    }

    static void write(OutputKind kind, Path file, byte[] bytes) {
        try {
            kind.write(file, bytes);
        } catch (IOException e) {
            throw CommandFailure.cannotWrite(file, e);
        }
    }

    /** Writes a file, and the folders that lead to it. */
    static void write(Path file, byte[] bytes) {
        try {
            AtomicFiles.writeWithFolders(file, bytes);
        } catch (IOException e) {
            throw CommandFailure.cannotWrite(file, e);
        }
    }

    static Document sandboxPalette() {
        return Document.of("(the sandbox's palette)", Sandbox.palette());
    }

    final void requireFolderOrNothing(Path folder) {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw wrongCall(folder + " is a file; name a folder");
        }
    }

    /** Returns what people call a project. */
    static String titleOf(Path project) {
        return String.valueOf(project.toAbsolutePath().normalize().getFileName());
    }
}
