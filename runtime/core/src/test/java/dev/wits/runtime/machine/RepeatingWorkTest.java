package dev.wits.runtime.machine;

import static dev.wits.runtime.Status.FAILURE;
import static dev.wits.runtime.Status.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.Rig;
import java.util.List;
import org.junit.jupiter.api.Test;

class RepeatingWorkTest {
    private static final String TAKE =
            "<WaitFor Event='hit'/><Set Variable='n' Value='n + 1'/><Log Message='{event.damage}'/>";

    private static Rig machine(String inside) {
        return Rig.of("<Run Behavior='M'/>", """
                <EventType Name="hit"><Parameter Name="damage" Type="Int"/></EventType>
                <Machine Name="M" Blackboard="Board">%s</Machine>""".formatted(inside));
    }

    private static String repeating(String name, String steps, String transitions) {
        return "<State Name='%s'><Do Repeat='true'><Sequence>%s</Sequence></Do>%s</State>"
                .formatted(name, steps, transitions);
    }

    private static String hits(Rig rig, int... damages) {
        for (int damage : damages) {
            rig.agent.send("hit").with("damage", damage);
        }
        return rig.tick();
    }

    @Test
    void itStartsAgainInTheNextTickHoweverItEnds() {
        Rig rig = machine(repeating("S", "<Action Type='A'/>", "")).returns("A", SUCCESS, FAILURE, SUCCESS);

        assertThat(rig.ticks(3)).containsExactly("start:A success:A", "start:A failure:A", "start:A success:A");
    }

    @Test
    void onTransitionsGetTheirTurnAtEachEnding() {
        Rig rig = machine(repeating("S", "<Action Type='A'/>", """
                <Transition On="Success"><Log Message="again"/></Transition><Transition On="Failure" To="Off"/>""") + "<State Name='Off'/>")
                .returns("A", SUCCESS, SUCCESS, FAILURE);

        assertThat(rig.ticks(4))
                .containsExactly("start:A success:A again", "start:A success:A again", "start:A failure:A", "");
    }

    @Test
    void itTakesEveryEventOfATickAndTransitionsAreTriedBetweenThem() {
        Rig rig = machine(repeating("S", TAKE, "<Transition When='n == 5' To='Off'/>") + "<State Name='Off'/>");

        assertThat(List.of(hits(rig, 1, 2, 3), hits(rig, 4, 5, 6))).containsExactly("1 2 3", "4 5");
    }

    @Test
    void whileItIsBusyEventsAreKeptAndTheNextRoundFollowsAtOnce() {
        Rig rig = machine(repeating("S", TAKE + "<Wait Duration='1s'/>", ""));

        assertThat(List.of(hits(rig, 1, 2), hits(rig, 3), hits(rig), hits(rig))).containsExactly("1", "2", "3", "");
    }

    @Test
    void eventsForOneRegionDoNotRepeatTheWorkOfAnother() {
        Rig rig = machine("<State Name='Both' Parallel='true'>" + repeating("Busy", TAKE + "<Wait Duration='1s'/>", "")
                + repeating("Dig", "<Log Message='dig{deltaTime}'/>", "") + "</State>");

        assertThat(List.of(hits(rig, 1, 2, 3), hits(rig), hits(rig)))
                .containsExactly("1 dig1.0", "dig1.0 2", "dig1.0 3");
    }

    @Test
    void aRoundThatTakesNoEventIsTheLastOfItsTick() {
        Rig rig = machine(
                repeating("S", "<Log Message='round'/><Condition That='n == 0'/>" + TAKE, "") + "<State Name='Off'/>");
        hits(rig, 1, 2);

        assertThat(rig.ticks(2)).containsExactly("round", "round");
    }
}
