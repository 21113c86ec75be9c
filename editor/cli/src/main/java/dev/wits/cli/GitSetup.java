package dev.wits.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wits.schema.project.ProjectFiles;
import dev.wits.workspace.compare.Git;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Makes {@code wits merge} git's merge driver for a project's behaviour files. */
final class GitSetup {
    private static final String RULE = "*" + ProjectFiles.EXTENSION + " merge=wits";

    private GitSetup() {}

    /**
     * Adds the rule to the project's attributes, and the driver to its repository's own settings, which git never shares.
     * A project that is in no repository gets one. Returns false if git is missing or refuses.
     */
    static boolean install(Path project) {
        addRule(project.resolve(".gitattributes"));
        Git git = new Git(project);
        try {
            boolean hasRepository = git.run("rev-parse", "--git-dir").isPresent()
                    || git.run("init").isPresent();
            return hasRepository
                    && git.run("config", "--local", "merge.wits.name", "Wits behaviour files")
                            .isPresent()
                    && git.run("config", "--local", "merge.wits.driver", driver())
                            .isPresent();
        } catch (IOException noGit) {
            return false;
        }
    }

    private static void addRule(Path attributes) {
        try {
            // Latin-1 keeps every byte, whatever the file's encoding is.
            String rules = Files.exists(attributes) ? Files.readString(attributes, ISO_8859_1) : "";
            if (rules.lines().noneMatch(RULE::equals)) {
                String gap = rules.isEmpty() || rules.endsWith("\n") ? "" : "\n";
                WitsCommand.write(attributes, (rules + gap + RULE + "\n").getBytes(ISO_8859_1));
            }
        } catch (IOException e) {
            throw new Refusal("cannot read " + attributes + "; check its permissions");
        }
    }

    /** Git gives the line to a shell, on every system. A launcher outlives an upgrade, as a class path does not. */
    private static String driver() {
        String launcher = System.getProperty("wits.launcher", System.getProperty("jpackage.app-path", ""));
        List<String> words = launcher.isEmpty() ? SandboxLauncher.thisCommand() : List.of(launcher);
        return words.stream()
                        .map(word -> "'" + word.replace("'", "'\\''").replace("%", "%%") + "'")
                        .collect(Collectors.joining(" "))
                + " merge %O %A %B --name %P";
    }
}
