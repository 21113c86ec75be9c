package dev.wits.cli;

import static java.util.Objects.requireNonNull;

import dev.wits.cli.terminal.CommandFailure;
import dev.wits.cli.terminal.VisibleText;
import dev.wits.program.catalogue.Definitions;
import dev.wits.runtime.LoadException;
import java.io.File;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code wits} command. */
@Command(
        name = "wits",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        sortOptions = false,
        subcommands = {
            EditCommand.class,
            NewCommand.class,
            CheckCommand.class,
            TestCommand.class,
            RunCommand.class,
            DebugCommand.class,
            RenameCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            RenderCommand.class,
            DiffCommand.class,
            MergeCommand.class,
            RouteCommand.class,
            BakeCommand.class
        },
        description = "Draw, test, run and debug game AI. With no command, it opens the editor.",
        footer = "%nExample:%n  wits run samples/outpost --ticks 600 --seed 1")
public final class Main implements Callable<Integer> {
    static final int FINE = 0;
    static final int FAILED = 1;
    static final int WRONG_CALL = 2;

    /** Where a game hears of doubts about its files. The commands print those themselves. */
    private static final Logger LOAD_LOG = Logger.getLogger("dev.wits.load");

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli fills it in.
    private CommandSpec spec;

    public static void main(String[] arguments) {
        // picocli would start Groovy, which takes half a second, just because it is on the class path.
        System.setProperty("picocli.disable.closures", "true");
        // Libraries word their messages in the default locale, whose digits need not be ASCII.
        Locale.setDefault(Locale.Category.FORMAT, Locale.ROOT);
        LOAD_LOG.setLevel(Level.OFF);
        // Without this, Java 17 prints ? for each accented letter wherever the locale is not set.
        Charset charset = File.separatorChar == '/' ? StandardCharsets.UTF_8 : Charset.defaultCharset();
        System.exit(
                run(new PrintWriter(System.out, true, charset), new PrintWriter(System.err, true, charset), arguments));
    }

    /** Runs a command, and returns its exit code. */
    static int run(PrintWriter rawOut, PrintWriter rawErr, String... arguments) {
        PrintWriter out = VisibleText.printer(rawOut);
        PrintWriter err = VisibleText.printer(rawErr);
        CommandLine commandLine = new CommandLine(new Main())
                .setOut(out)
                .setErr(err)
                .setColorScheme(Help.defaultColorScheme(Help.Ansi.OFF))
                .setExpandAtFiles(false)
                .registerConverter(Long.class, text -> whole(text, Long::valueOf))
                .registerConverter(Integer.class, text -> whole(text, Integer::valueOf))
                .setParameterExceptionHandler((wrong, unused) -> wrongCall(wrong, err))
                .setExecutionExceptionHandler((thrown, command, unused) -> failure(thrown, out, err));
        try {
            return commandLine.execute(arguments);
        } catch (VirtualMachineError | LinkageError thrown) {
            return failure(thrown, out, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    @Override
    public Integer call() {
        return requireNonNull(spec.subcommands().get("edit")).execute();
    }

    private static <T> T whole(String text, Function<String, T> parse) {
        try {
            return parse.apply(text);
        } catch (NumberFormatException e) {
            throw new CommandLine.TypeConversionException("'" + text + "' is not a whole number, or is too large");
        }
    }

    private static int wrongCall(ParameterException wrong, PrintWriter err) {
        err.println("wits: " + VisibleText.line(String.valueOf(wrong.getMessage())));
        UnmatchedArgumentException.printSuggestions(wrong, err);
        err.println("See '" + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return WRONG_CALL;
    }

    private static int failure(Throwable thrown, PrintWriter out, PrintWriter err) {
        if (thrown instanceof LoadException broken) {
            broken.problems().forEach(out::println);
        } else if (thrown instanceof CommandFailure) {
            err.println("wits: " + thrown.getMessage());
        } else if (thrown instanceof OutOfMemoryError) {
            err.println("wits: out of memory; give Java more, as in JAVA_TOOL_OPTIONS=-Xmx4g");
        } else {
            StackTraceElement[] stack = thrown.getStackTrace();
            err.println("wits: an unexpected fault in Wits itself, which is worth reporting: " + thrown
                    + (stack.length == 0 ? "" : " (in " + stack[0] + ")"));
        }
        return FAILED;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Objects.toString(Main.class.getPackage().getImplementationVersion(), "(not packaged)");
            return new String[] {"Wits " + version + ", format " + Definitions.VERSION};
        }
    }
}
