package dev.wits.cli.terminal;

import dev.wits.program.catalogue.Parts;
import dev.wits.program.text.Spelling;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.message.BreakpointSpec;
import dev.wits.protocol.message.PendingDeliveries;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.protocol.why.Why;
import dev.wits.schema.xml.Element;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commands of {@code wits debug}. The game stands still whenever one is read, so a script meets what it expects. */
public final class DebugShell {
    public static final String HELP = """
              break NODE [if EXPR]   Stop before a node, state or option starts
              watch VARIABLE         Stop when it changes
              delete                 Forget every breakpoint
              continue               Run until the next stop
              step                   Run until the followed agent starts another node
              tick                   Run to the end of the tick
              print EXPR             Show a value; Groovy works too
              set VARIABLE EXPR      Change a variable, or a property such as self.health
              send EVENT             Send the followed agent an event
              pending                List the delayed events that it has sent
              why NODE               Say why it ran, or did not
              agents                 List the agents; * marks the followed one
              follow AGENT           Follow another
              move AGENT X Y         Put it at a place; a third number is the floor's height
              spawn KIND X Y         Bring in a body, such as dummy (Red)
              remove AGENT           Take it out of the game
              hurt AGENT POINTS      Take some of its health
              noise X Y              Make a noise that is heard within 12 m
              detach                 Leave, and let the game run on; so do quit and exit
            NODE is a name, an Id or a path.""";

    private static final List<String> COMMANDS = Stream.concat(
                    HELP.lines().map(line -> firstWord(line.strip())).filter(word -> word.matches("[a-z]+")),
                    Stream.of("help"))
            .toList();
    private static final List<String> FAREWELLS = List.of("detach", "quit", "exit");
    private static final String IF = " if ";

    private final DebugConnection game;
    private final WorldCommands world;
    private final PrintWriter out;
    private final PrintWriter err;
    private List<BreakpointSpec> breakpoints = List.of();

    public DebugShell(DebugConnection game, PrintWriter out, PrintWriter err) {
        this.game = game;
        this.world = new WorldCommands(game);
        this.out = out;
        this.err = err;
    }

    /** Reads commands until one detaches, the input ends or the game does. Returns false if any was refused. */
    public boolean converse(BufferedReader in, boolean prompts) throws IOException, InterruptedException {
        boolean allAccepted = true;
        try {
            run(new Request.Pause());
            for (String line = read(in, prompts);
                    line != null && !FAREWELLS.contains(line.strip());
                    line = read(in, prompts)) {
                try {
                    carryOut(line.strip());
                } catch (CommandFailure refusal) {
                    err.println("wits: " + refusal.getMessage());
                    allAccepted = false;
                }
            }
            out.println("Detached.");
        } catch (DebugConnection.Gone gone) {
            out.println(gone.getMessage());
        }
        return allAccepted;
    }

    private @Nullable String read(BufferedReader in, boolean prompts) throws IOException {
        if (prompts) {
            out.print("(wits) ");
            out.flush();
        }
        return in.readLine();
    }

    private void carryOut(String line) throws InterruptedException {
        String command = firstWord(line);
        String rest = afterFirstWord(line);
        switch (command) {
            case "" -> {}
            case "break" -> addBreakpoint(needed(rest, "break NODE [if EXPR]"));
            case "watch" ->
                add(
                        List.of(BreakpointSpec.onChange(needed(rest, "watch VARIABLE"))),
                        "Breakpoint on changes of " + rest + ".");
            case "delete" -> {
                breakpoints = List.of();
                add(List.of(), "No breakpoints are left.");
            }
            case "continue" -> run(new Request.Continue());
            case "step" -> run(new Request.StepNode());
            case "tick" -> run(new Request.StepTick());
            case "print" ->
                out.println(needed(rest, "print EXPR") + " = " + game.ask(id -> new Request.Evaluate(id, rest)));
            case "set" ->
                set(firstWord(rest), needed(afterFirstWord(rest).replaceFirst("^=\\s", ""), "set VARIABLE EXPR"));
            case "send" -> out.println(game.ask(id -> new Request.SendEvent(id, needed(rest, "send EVENT"), Map.of())));
            case "pending" -> listPending();
            case "why" -> why(needed(rest, "why NODE"));
            case "agents" -> listAgents();
            case "follow" -> follow(needed(rest, "follow AGENT"));
            case "move" -> out.println(VisibleText.line(world.move(rest)));
            case "spawn" -> out.println(VisibleText.line(world.spawn(rest)));
            case "remove" -> out.println(VisibleText.line(world.remove(needed(rest, "remove AGENT"))));
            case "hurt" -> out.println(VisibleText.line(world.hurt(rest)));
            case "noise" -> out.println(VisibleText.line(world.makeNoise(rest)));
            case "help" -> out.println(HELP);
            default ->
                throw new CommandFailure("there is no command " + Spelling.quote(command) + "; "
                        + Spelling.advice(command, COMMANDS, "try help, or detach to leave"));
        }
    }

    private static String firstWord(String text) {
        return text.replaceFirst("(?s)\\s.*", "");
    }

    private static String afterFirstWord(String text) {
        return text.substring(firstWord(text).length()).strip();
    }

    private static String needed(String text, String usage) {
        if (text.isEmpty()) {
            throw new CommandFailure("write " + usage);
        }
        return text;
    }

    private void run(Request request) throws InterruptedException {
        Report.Stopped stop = game.runUntilStop(request);
        Optional<Element> node = Optional.ofNullable(stop.node()).flatMap(index()::find);
        String who = Optional.ofNullable(stop.agent())
                .flatMap(game.snapshot()::agent)
                .map(agent -> ", " + agent.name())
                .orElse("");
        out.println("Stopped at tick " + stop.tick() + who
                + node.map(found -> ", " + index().pathOf(found)).orElse("") + ": " + stop.detail());
        node.stream()
                .flatMap(found -> found.children(Parts.COMMENT).stream())
                .filter(comment -> !comment.flag("Resolved"))
                .forEach(comment -> out.println(
                        "  " + (comment.value("Author").isEmpty() ? Parts.COMMENT.name() : comment.value("Author"))
                                + ": " + comment.text()));
    }

    /** A node's own name may have an "if" in it. */
    private void addBreakpoint(String text) {
        int split = index().named(text).isEmpty() ? text.indexOf(IF) : -1;
        while (split >= 0 && index().named(text.substring(0, split)).isEmpty() && text.indexOf(IF, split + 1) >= 0) {
            split = text.indexOf(IF, split + 1);
        }
        String condition =
                split < 0 ? null : text.substring(split + IF.length()).strip();
        List<Element> nodes = nodes(split < 0 ? text : text.substring(0, split).strip());
        add(
                nodes.stream()
                        .map(node -> BreakpointSpec.at(index().keyOf(node)).when(condition))
                        .toList(),
                "Breakpoint on " + nodes.stream().map(index()::pathOf).collect(Collectors.joining(", "))
                        + (condition == null ? "" : IF + condition) + ".");
    }

    private void add(List<BreakpointSpec> more, String confirmation) {
        List<BreakpointSpec> wanted =
                Stream.concat(breakpoints.stream(), more.stream()).toList();
        List<String> troubles = game.tell(new Request.SetBreakpoints(wanted));
        if (!troubles.isEmpty()) {
            game.tell(new Request.SetBreakpoints(breakpoints));
            throw new CommandFailure(troubles.get(0));
        }
        breakpoints = wanted;
        out.println(confirmation);
    }

    private void set(String variable, String value) {
        out.println(variable + " = " + game.ask(id -> new Request.SetVariable(id, variable, value)));
    }

    private long followed() {
        Long agent = game.snapshot().followed();
        if (agent == null) {
            throw new CommandFailure("no agent is followed; choose one with follow");
        }
        return agent;
    }

    private void listPending() {
        GameSnapshot snapshot = game.snapshot();
        PendingDeliveries pending = snapshot.mind(followed()).pending();
        if (pending.events().isEmpty()) {
            out.println("No events are pending.");
        }
        for (PendingDeliveries.Event event : pending.events()) {
            out.println(
                    VisibleText.line(event.name() + " in " + event.timeLeft(snapshot.time()) + ", " + event.details()));
        }
        if (pending.more() > 0) {
            out.println("And " + pending.more() + " more.");
        }
    }

    private void why(String name) {
        long agent = followed();
        List<Element> nodes = nodes(name);
        for (Element node : nodes) {
            out.println((nodes.size() > 1 ? index().pathOf(node) + ": " : "")
                    + Why.ask(game.snapshot(), agent, index().keyOf(node)).text());
        }
    }

    private void listAgents() {
        GameSnapshot snapshot = game.snapshot();
        snapshot.agents()
                .forEach(agent -> out.println((Objects.equals(snapshot.followed(), agent.id()) ? "* " : "  ")
                        + VisibleText.line(agent.name() + "  " + agent.behavior())));
    }

    private void follow(String name) {
        game.tell(new Request.Follow(world.agentNamed(name)));
        out.println("Following " + name + ".");
    }

    private List<Element> nodes(String name) {
        List<Element> found = index().named(name.replaceAll("^([\"'])(.*)\\1$", "$2"));
        if (found.isEmpty()) {
            throw new CommandFailure("there is no node " + Spelling.quote(name) + "; "
                    + Spelling.advice(name, index().names(), "give its name, its Id or its path"));
        }
        return found;
    }

    private NodeIndex index() {
        return game.snapshot().version().index();
    }
}
