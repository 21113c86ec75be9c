package dev.wits.cli;

import dev.wits.sandbox.Sandbox;
import dev.wits.schema.project.Project;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Document;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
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

    static Document sandboxPalette() {
        return Document.of("(the sandbox's palette)", Sandbox.palette());
    }

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
