package dev.wits.cli.terminal;

import dev.wits.program.text.Spelling;
import dev.wits.program.value.Numbers;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Place;
import dev.wits.protocol.message.Request;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The commands of {@code wits debug} that change the game's world. Each returns what the game has said. */
record WorldCommands(DebugConnection game) {
    private static final double EARSHOT_METRES = 12;
    private static final String NUMBER = "(" + Numbers.DECIMAL + ")";
    private static final Pattern PLACED =
            Pattern.compile("(?:(.*?)\\s+)??" + NUMBER + "\\s+" + NUMBER + "(?:\\s+" + NUMBER + ")?");
    private static final Pattern COUNTED = Pattern.compile("(.+?)\\s+" + NUMBER);

    String move(String words) {
        Matcher given = match(PLACED, words, true, "move AGENT X Y [HEIGHT]");
        long agent = agentNamed(given.group(1));
        return game.ask(id -> new Request.Move(id, agent, placeOf(given), false));
    }

    String spawn(String words) {
        Matcher given = match(PLACED, words, true, "spawn KIND X Y [HEIGHT]");
        return game.ask(id -> new Request.Spawn(id, given.group(1), placeOf(given)));
    }

    String remove(String name) {
        long agent = agentNamed(name);
        return game.ask(id -> new Request.Remove(id, agent));
    }

    String hurt(String words) {
        Matcher given = match(COUNTED, words, true, "hurt AGENT POINTS");
        long agent = agentNamed(given.group(1));
        return game.ask(id -> new Request.Hurt(id, agent, Double.parseDouble(given.group(2))));
    }

    String makeNoise(String words) {
        Matcher given = match(PLACED, words, false, "noise X Y [HEIGHT]");
        return game.ask(id -> new Request.MakeNoise(id, placeOf(given), EARSHOT_METRES));
    }

    long agentNamed(String name) {
        List<String> names =
                game.snapshot().agents().stream().map(AgentInfo::name).toList();
        return game.snapshot()
                .agent(name)
                .orElseThrow(() -> new CommandFailure("there is no agent " + Spelling.quote(name) + "; "
                        + Spelling.advice(name, names, "list them with agents")))
                .id();
    }

    private static Matcher match(Pattern form, String words, boolean isNamed, String usage) {
        Matcher given = form.matcher(words);
        if (!given.matches() || isNamed == (given.group(1) == null)) {
            throw new CommandFailure("write " + usage);
        }
        return given;
    }

    private static Place placeOf(Matcher given) {
        return new Place(
                Double.parseDouble(given.group(2)),
                Double.parseDouble(given.group(3)),
                given.group(4) == null ? null : Double.valueOf(given.group(4)));
    }
}
