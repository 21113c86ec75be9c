package dev.wits.workspace.testcapture;

import dev.wits.program.catalogue.Definitions;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.TickRecord;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.ElementTemplate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A test that runs a stretch of one agent's history again, and has been seen to pass.
 *
 * @param from its first tick, which is that of a keyframe
 * @param remarks why it covers less than was asked for, if it does
 */
public record CapturedTest(ElementTemplate test, long from, long to, List<String> remarks) {
    /** Runs a test in the project that it is for. */
    public interface Judge {
        Optional<Objection> judge(ElementTemplate test);
    }

    /**
     * Why a test failed.
     *
     * @param step counted from 0, without comments and arguments
     */
    public record Objection(int step, String why) {}

    /**
     * Writes one. Where the replay parts from the history, it keeps what comes before. It is slow, and any thread may
     * call it.
     *
     * @throws EditRefused if no part of the stretch can be kept
     */
    public static CapturedTest of(GameHistory history, long agent, long from, long to, String name, Judge judge) {
        TapeRange range = TapeRange.of(history, agent, from, to);
        List<TickRecord> tapes = range.tapes();
        String who = history.at(tapes.get(0).tick())
                .agent(agent)
                .map(AgentInfo::name)
                .orElse("an agent");
        String origin = history.game().isEmpty() ? who : who + " in " + history.game();
        List<String> remarks = range.remarks();
        while (true) {
            // Numbers with all their digits are hard to read, and seldom needed.
            ElementTemplate rounded = new TestWriter(tapes, new TapeValues(true)).test(name, origin);
            if (judge.judge(rounded).isEmpty()) {
                return of(rounded, tapes, remarks);
            }
            TestWriter exact = new TestWriter(tapes, new TapeValues(false));
            Objection objection = judge.judge(exact.test(name, origin)).orElse(null);
            if (objection == null) {
                return of(exact.test(name, origin), tapes, remarks);
            }
            long parting = exact.tickOf(objection.step());
            String why = "the replay parts from the game at tick " + parting + ": " + objection.why() + ".";
            tapes = tapes.stream().filter(tape -> tape.tick() < parting).toList();
            if (tapes.isEmpty() || tapes.get(tapes.size() - 1).tick() < from) {
                throw new EditRefused("No part of this stretch can be kept, since " + why);
            }
            remarks = Stream.concat(
                            range.remarks().stream().filter(remark -> !remark.startsWith(TapeRange.ENDS)),
                            Stream.of(
                                    TapeRange.ENDS + tapes.get(tapes.size() - 1).tick() + ", since " + why))
                    .toList();
        }
    }

    private static CapturedTest of(ElementTemplate test, List<TickRecord> tapes, List<String> remarks) {
        return new CapturedTest(
                test, tapes.get(0).tick(), tapes.get(tapes.size() - 1).tick(), List.copyOf(remarks));
    }

    /** Returns the text of a file that holds a test alone. */
    public static String fileOf(ElementTemplate test) {
        return ElementTemplate.of(Definitions.WITS)
                        .with("Version", "1")
                        .holding(test)
                        .xml() + "\n";
    }
}
