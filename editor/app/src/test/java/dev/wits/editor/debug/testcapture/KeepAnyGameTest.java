package dev.wits.editor.debug.testcapture;

import static dev.wits.editor.debug.testcapture.Hunt.HUNTER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.message.PendingDeliveries;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.testcapture.CapturedTest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests that are made from recordings of the {@link Hunt}. */
class KeepAnyGameTest {
    @TempDir
    Path folder;

    private Hunt hunt;

    @BeforeEach
    void load() {
        hunt = new Hunt(folder, HUNTER);
    }

    @Test
    void withYUpAPlaceWhoseZIsNothingKeepsItsHeight() throws IOException {
        String source = HUNTER.replace("<Wits>", "<Wits><Project Up='Y'/>");
        hunt = new Hunt(folder, source);
        hunt.play("Hunter", true, tick -> {});

        CapturedTest kept = hunt.keep(1, 200);

        assertThat(kept.remarks()).isEmpty();
        assertThat(kept.test().xml()).contains(", 2, 0 @ 90");
        assertThat(hunt.project(source).judge(kept.test())).isEmpty();
    }

    @Test
    void anArchetypesExtensionsAreKeptWithoutItsValues() throws IOException {
        String source = HUNTER.replace("</Wits>", """
                <OptionSet Name="Habits"/>
                <OptionSet Name="Naps" Blackboard="Mind">
                  <Option Name="Nap" When="first == 0" Weight="2" Cooldown="0.3s"><Do><Wait Duration="0.4s"/></Do></Option>
                </OptionSet>
                <Utility Name="Live" Blackboard="Mind"><Include Set="Habits"/><Option Name="Idle"><Do><Wait Duration="9s"/></Do></Option></Utility>
                <Archetype Name="Sleeper" Behavior="Live"><Set Variable="first" Value="1"/><Extend Set="Habits" With="Naps"/></Archetype>
                </Wits>""");
        hunt = new Hunt(folder, source);
        hunt.play("Sleeper", true, tick -> {
            if (tick == 20) {
                hunt.ann.set(hunt.library.intKey("Mind", "first"), 0);
            }
        });

        CapturedTest kept = hunt.keep(50, 130);

        assertThat(kept.remarks()).isEmpty();
        assertThat(kept.test().xml()).contains("Behavior=\"Live\" SetsOf=\"Sleeper\"", "choose:Nap");
        assertThat(hunt.project(source.replaceAll("<Extend [^>]*>", "")).judge(kept.test()))
                .isPresent();
    }

    @Test
    void theDecisionsOfUnevenTicksAreKeptInFewerSteps() throws IOException {
        hunt.play("Hunter", true, tick -> {});
        ElementTemplate whole = hunt.keep(121, 140).test();

        ElementTemplate decisions =
                TestShortener.shorten(whole, hunt.project(HUNTER)).orElseThrow();
        assertThat(decisions.children()).hasSizeLessThan(whole.children().size() / 4);
        assertThat(decisions.xml()).contains("choose:").doesNotContain("start:");
    }

    @Test
    void recordingChangesNothing() throws IOException {
        assertThat(hunt.play("Hunter", true, tick -> {})).isEqualTo(hunt.play("Hunter", false, tick -> {}));
    }

    @ParameterizedTest
    @CsvSource({"1, 200, 1", "50, 130, 41", "121, 200, 121"})
    void aStretchIsKeptFromItsKeyframeAndNoticesChanges(long from, long to, long keyframe) throws IOException {
        hunt.play("Hunter", true, tick -> {});

        CapturedTest kept = hunt.keep(from, to);

        assertThat(kept.remarks()).isEmpty();
        assertThat(List.of(kept.from(), kept.to())).containsExactly(keyframe, to);
        Map.of(
                        "first > second", "first >= second",
                        "alarms + 1", "alarms + 2",
                        "loudness * Seed", "loudness",
                        "Weight=\"0.4\"", "Weight=\"4\"",
                        "<Send Event=\"echo\"/>", "<Send Event=\"echo\" To=\"Team\"/>")
                .forEach((before, after) -> assertThat(
                                hunt.project(HUNTER.replace(before, after)).judge(kept.test()))
                        .as(after)
                        .isPresent());
    }

    @ParameterizedTest
    @CsvSource({"0.03, 1", "0.03, 90", "0.06, 1", "0.06, 170"})
    void delayedEventsAreKeptInTheirOrderAmongThoseFromOutside(double interval, long from) throws IOException {
        hunt.play("Ticker", true, tick -> {
            hunt.ann.tickEvery(interval);
            hunt.ann.send("poke");
        });

        CapturedTest kept = hunt.keep(from, 200);

        assertThat(kept.remarks()).isEmpty();
        assertThat(kept.test().xml()).containsPattern("<Send Event=\"(cry|poke)\"[^>]* After=");
        assertThat(hunt.project(HUNTER).judge(kept.test())).isEmpty();
        assertThat(hunt.project(HUNTER.replace("After=\"0.01s..0.05s\"", "After=\"1s\""))
                        .judge(kept.test()))
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource({"1", "90"})
    void theGamesObjectsAreShownAndKeptByName(long from) throws IOException {
        hunt.play("Carrier", true, tick -> {});
        CapturedTest kept = hunt.keep(from, 200);

        assertThat(hunt.history
                        .at(from)
                        .mind(hunt.ann.entity().id())
                        .variable("self.favourite")
                        .orElseThrow()
                        .value())
                .isEqualTo("dog's 1");
        assertThat(kept.remarks()).isEmpty();
        assertThat(kept.test().xml()).contains("Into=\"{Bone('dog\\'s 0')}\"", "rival=\"{entity('bob')}\"");
        assertThat(hunt.project(HUNTER).judge(kept.test())).isEmpty();
        assertThat(hunt.project(HUNTER.replace("held != self", "held == self")).judge(kept.test()))
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource({"1", "90"})
    void pausedSearchesAndWhatOtherThreadsBringAreKept(long from) throws IOException {
        hunt.play("Schemer", true, tick -> {
            hunt.simulation.budget().limitWork(30);
            if (tick == 150) {
                CompletableFuture.runAsync(() -> hunt.oracle.complete(42)).join();
            } else if (tick == 170) {
                CompletableFuture.runAsync(() -> hunt.ann.send("poke")).join();
            }
        });

        CapturedTest kept = hunt.keep(from, 200);
        assertThat(kept.remarks()).isEmpty();
        assertThat(kept.test().xml())
                .contains("About=\"KeepPlanning\"", "Into=\"42\"", "<Send Event=\"poke\"", "success:Consult");
        assertThat(hunt.project(HUNTER).judge(kept.test())).isEmpty();
        assertThat(hunt.project(HUNTER.replace("wood + 1", "wood + 2")).judge(kept.test()))
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource({"1", "50", "90"})
    void theItemsOfALoopAndWhatIsSuspendedAreKept(long from) throws IOException {
        hunt.play("Greeter", true, tick -> {});

        CapturedTest kept = hunt.keep(from, 200);

        assertThat(kept.remarks()).isEmpty();
        assertThat(hunt.project(HUNTER).judge(kept.test())).isEmpty();
        assertThat(hunt.project(HUNTER.replace("Resumable", "AlwaysSucceed")).judge(kept.test()))
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource({"1", "90"})
    void sensorsAreKeptWithTheEventsThatTheyHold(long from) throws IOException {
        hunt.play("Listener", true, tick -> {
            if (tick % 13 == 0) {
                hunt.ann.send(tick % 2 == 0 ? "poke.hard" : "poke.soft");
            }
        });
        CapturedTest kept = hunt.keep(from, 200);
        assertThat(kept.remarks()).isEmpty();
        assertThat(hunt.project(HUNTER).judge(kept.test())).isEmpty();
        assertThat(hunt.project(HUNTER.replace("heard + 1", "heard + 2")).judge(kept.test()))
                .isPresent();
    }

    @Test
    void aRecordingHasThePendingEventsOfEachTick() throws IOException {
        hunt.play("Ticker", true, tick -> {});

        assertThat(hunt.history.at(1).mind(hunt.ann.entity().id()).pending().events())
                .containsExactly(new PendingDeliveries.Event("beat", "Self", "", 16_667));
        for (long tick = 2; tick <= 200; tick++) {
            GameSnapshot snapshot = hunt.history.at(tick);
            assertThat(snapshot.mind(hunt.ann.entity().id()).pending().events())
                    .filteredOn(event -> event.name().equals("beat"))
                    .singleElement()
                    .satisfies(beat ->
                            assertThat(beat.due() / 1e6 - snapshot.time()).isBetween(0.0, 0.051));
        }
    }

    @Test
    void everyWayIntoTheAgentHasItsStep() throws IOException {
        hunt.play("Hunter", true, tick -> {});

        assertThat(hunt.keep(1, 200).test().xml())
                .contains("<Output Type=\"Roll\"", "<During Type=\"Roll\" Call=\"2\"/>", "<During Type=\"Stumble\"/>")
                .contains("<Remember Memory=\"Semaphore Team key chase\"", "<Remove Entity=\"rabbit\"/>", " @ 90")
                .contains(
                        "Sender=\"{entity('rabbit", "fat=\"true\"", "<Set Variable=\"alarms\"", "choose:Chase quickly")
                .contains("\"Appetite\"", "\"Edible\"", "\"danger\"", "\"Nearby\"", "\"LineOfSight\"", "\"Camera\"");
    }

    @Test
    void aSwapIsAGapAndTheLongerSideIsKept() throws IOException {
        hunt.play("Hunter", true, tick -> {
            if (tick == 70) {
                hunt.ann.swap("Hunter");
            }
        });

        assertThat(hunt.keep(10, 90).remarks())
                .containsExactly("It ends at tick 69: before tick 70 the game swapped its behaviour.");
        assertThat(hunt.keep(60, 150).remarks())
                .containsExactly("It begins at tick 70: before tick 70 the game swapped its behaviour.");
    }

    @Test
    void sleepIsAGapAndAStretchOfItIsRefused() throws IOException {
        hunt.play("Hunter", true, tick -> {
            if (tick == 50) {
                hunt.ann.sleep();
            } else if (tick == 80) {
                hunt.ann.wake();
            }
        });

        assertThat(hunt.keep(10, 90).remarks()).singleElement().asString().contains("ends at tick 49", "asleep");
        assertThatThrownBy(() -> hunt.keep(55, 75)).hasMessageContaining("not ticked");
    }

    @Test
    void aControlThatTicksAllItsChildrenIsKept() throws IOException {
        String source = HUNTER.replace("<Action Type=\"Stumble\" Name=\"Never\"/>", "");
        hunt = new Hunt(folder, source);
        hunt.play("Bossy", true, tick -> {});

        CapturedTest kept = hunt.keep(1, 100);
        assertThat(kept.remarks()).isEmpty();
        assertThat(hunt.project(source).judge(kept.test())).isEmpty();
    }

    @Test
    void aControlThatTicksOnlySomeChildrenEndsWhatCanBeKept() throws IOException {
        hunt.play("Bossy", true, tick -> {});

        assertThat(hunt.keep(1, 100).remarks())
                .singleElement()
                .asString()
                .contains("It ends at tick 60", "at tick 61", "the replay parts from the game", "start:Boss");
        assertThatThrownBy(() -> hunt.keep(61, 70)).hasMessageContaining("No part of this stretch can be kept");
    }

    @Test
    void anOnLinkThatWaitsIsKept() throws IOException {
        hunt.play("Jumper", true, tick -> {});

        assertThat(hunt.keep(50, 100).remarks()).isEmpty();
    }

    @Test
    void aProjectWithErrorsIsRefused() throws IOException {
        hunt.play("Hunter", true, tick -> {});
        DryRun broken = hunt.project(HUNTER.replace("alarms + 1", "alarms +"));

        assertThatThrownBy(() -> CapturedTest.of(hunt.history, hunt.ann.entity().id(), 1, 50, "hunts", broken))
                .hasMessageContaining("The project has an error");
    }
}
