package dev.wits.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.cli.terminal.CommandFailure;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.workspace.compare.Git;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Makes {@code wits merge} git's merge driver for a project's behaviour files. The driver also merges the common
 * ancestors of a criss-cross merge, as git does by default, and knows a conflict in its base when it meets one.
 */
final class GitSetup {
    private static final String RULE = "*" + ProjectFiles.EXTENSION + " merge=wits";
    private static final String DRIVER_KEY = "merge.wits.driver";
    private static final String ARGUMENTS = " merge %O %A %B --name %P";

    /**
     * A conflict always changes our file. So if the command fails and has not changed it, Wits did not run, and the shell
     * marks the file. Git would else leave our version as if it were the result.
     */
    private static final String DRIVER = """
            before=$(git hash-object --no-filters %A); COMMAND && exit 0;
            if [ x$before = x$(git hash-object --no-filters %A) ]; then
            { echo '<<<<<<< ours'; cat %A; echo; echo '======='; cat %B; echo; echo '>>>>>>> theirs'; } >%O; cat %O >%A;
            echo wits: could not merge %P, which holds both versions. If Wits has moved, run wits merge --install again. >&2;
            fi; exit 1""".replace('\n', ' ');

    private static final String HOOK_HEAD = "#!/bin/sh\n# Written by 'wits merge --install'.\n";
    private static final String HOOK = HOOK_HEAD + """
            git diff --cached --quiet HEAD -- '*.wits.xml' && exit 0
            COMMAND merge --verify
            """;

    private GitSetup() {}

    /**
     * Adds the rule to the project's attributes, and the driver and the hook to its repository, which git never shares.
     * A project that is in no repository gets one. Returns false if git is missing or refuses.
     */
    static boolean install(Path project) {
        addRule(project.resolve(".gitattributes"));
        Git git = new Git(project);
        try {
            boolean hasRepository = git.run("rev-parse", "--git-dir").isPresent()
                    || git.run("init").isPresent();
            boolean hasDriver = hasRepository
                    && git.run("config", "--local", "merge.wits.name", "Wits behaviour files")
                            .isPresent()
                    && setDriver(git, command().replace("%", "%%") + ARGUMENTS);
            if (hasDriver) {
                ownHook(git).ifPresent(GitSetup::writeHook);
            }
            return hasDriver;
        } catch (IOException noGit) {
            return false;
        }
    }

    /** Returns whether the hook is ours. It is not if the repository has its own, or keeps its hooks elsewhere. */
    static boolean hasHook(Path project) {
        try {
            return ownHook(new Git(project)).filter(Files::exists).isPresent();
        } catch (IOException noGit) {
            return false;
        }
    }

    /** Puts the guard around a driver that is only the bare command, as Wits first wrote it into repositories. */
    static void guardBareDriver(Path folder) {
        Git git = new Git(folder);
        try {
            String driver = git.line("config", "--local", DRIVER_KEY).orElse("");
            if (driver.startsWith("'") && driver.endsWith(ARGUMENTS)) {
                setDriver(git, driver);
            }
        } catch (IOException noGit) {
            // Then git did not ask for this merge.
        }
    }

    private static boolean setDriver(Git git, String call) throws IOException {
        return git.run("config", "--local", DRIVER_KEY, DRIVER.replace("COMMAND", call))
                .isPresent();
    }

    private static Optional<Path> ownHook(Git git) throws IOException {
        if (git.run("config", "core.hooksPath").isPresent()) {
            return Optional.empty();
        }
        Optional<Path> hook =
                git.line("rev-parse", "--git-path", "hooks/pre-merge-commit").map(git.folder()::resolve);
        boolean isTaken = hook.isPresent()
                && Files.exists(hook.get())
                && !Files.readString(hook.get(), ISO_8859_1).startsWith(HOOK_HEAD);
        return isTaken ? Optional.empty() : hook;
    }

    private static void writeHook(Path hook) {
        WitsCommand.write(hook, HOOK.replace("COMMAND", command()).getBytes(UTF_8));
        if (!hook.toFile().setExecutable(true)) {
            throw new CommandFailure("cannot make " + hook + " executable; check its permissions");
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
            throw new CommandFailure("cannot read " + attributes + "; check its permissions");
        }
    }

    /** Git gives the line to a shell, on every system. A launcher outlives an upgrade, as a class path does not. */
    private static String command() {
        String launcher = System.getProperty("wits.launcher", System.getProperty("jpackage.app-path", ""));
        List<String> words = launcher.isEmpty() ? ThisJava.wits(List.of()) : List.of(launcher);
        return words.stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }
}
