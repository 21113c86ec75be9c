package dev.wits.groovy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import dev.wits.runtime.Status;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunningTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            health -= 7 / 2; count++; ++count; count *= limit        | {health} {count} | 96.5 8
            health = 5; health += 0.25; health /= 2                  | {health}         | 2.625
            alarm = !alarm; word = "${self.name} at $time"           | {alarm} {word}   | true hero at 0.5
            health = deltaTime * 2 ** 3 + Math.sqrt(16)              | {health}         | 8.0
            enemy = entity('orc'); health = enemy.armor + self.armor | {enemy} {health} | orc 10.0
            enemy = entity('orc'); health = distance(self, enemy)    | {health}         | 5.0
            home = (entity('orc').position - self.position) * 2 / 4  | {home.length}    | 2.5
            enemy = vector(3, 4); health = enemy.position.y          | {health}         | 4.0
            enemy = self; alarm = enemy == self; enemy = null        | {alarm} {enemy}  | true null
            word = enemy?.name ?: 'nobody'                           | {word}           | nobody
            count = clamp(max(limit, 9), 0, abs(-6)); health = min(1, 0.5) | {count} {health} | 6 0.5
            for (i in 1..limit) count += i                           | {count}          | 10
            for (int i = 0; i < 9; i++) { if (i > 2) continue; count++ } | {count}      | 3
            [1, 2, 3].each { count += it }; 2.times { count++ }      | {count}          | 8
            enemy = [self, entity('orc')].max { it.armor }           | {enemy}          | orc
            def seen = [a: 1]; seen['b'] = 2; count = seen['b'] + seen.size() | {count} | 4
            int f(int n) { n < 2 ? 1 : n * f(n - 1) }; count = f(limit) | {count}       | 24
            def twice = { int n -> n * 2 }; count = twice(limit)     | {count}          | 8
            def health = 3; count = health                           | {health} {count} | 100.0 3
            word = switch (limit) { case 4 -> 'four'; default -> 'other' } | {word}     | four
            Target t = self; Vector v = t.position; health = v.x     | {health}         | 1.0
            word = 'a@b.c' /* @new */; job = 'Main'                  | {word} {job}     | a@b.c Main
            """)
    void aScriptReadsAndWritesByName(String script, String message, String logged) {
        Game game = Game.of(Game.file(script, message));
        Status status = game.tick();
        assertThat(game.faults).isEmpty();
        assertThat(status).isEqualTo(Status.SUCCESS);
        assertThat(game.log).containsExactly(logged);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            // nothing                                   | SUCCESS
            return                                       | SUCCESS
            alarm = false                                | SUCCESS
            if (health > 0) { alarm = false }            | SUCCESS
            health < 30                                  | FAILURE
            if (health > 0) false else true              | FAILURE
            return health > 30                           | SUCCESS
            return enemy?.name?.isEmpty()                | FAILURE
            return Running                               | RUNNING
            enemy?.armored                               | FAILURE
            self?.armored                                | SUCCESS
            Status.FAILURE                               | FAILURE
            return count > 0 ? true : Running            | RUNNING
            void hurt() { health-- }; hurt()             | SUCCESS
            """)
    void itsResultIsAStatusABooleanOrNothing(String script, Status status) {
        Game game = Game.of(Game.file(script, "done"));
        assertThat(game.tick()).isEqualTo(status);
        assertThat(game.faults).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            while (true) {}                         | 1  | more than 100,000 times
            for (;;) { continue }                   | 1  | more than 100,000 times
            do { count++ } while (true)             | 1  | more than 100,000 times
            2000000000.times { count++ }            | 18 | more than 100,000 times
            int f(int n) { f(n + 1) }; f(0)         | 1  | nested more than 64 deep
            health = 1 + enemy.armor                | 14 | enemy is null, so it has no armor
            health = 1 / (limit - 4)                | 14 | a division by zero
            count = 2; count = 1 % (limit - 4)      | 12 | a division by zero
            health = Math.sqrt(-1)                  | 1  | not a finite number
            health = vector(1, 1).x; word = 'ab'[7] | 26 | no such item
            job = 'Mian'                            | 1  | does not name a Behavior
            """)
    void aFaultFailsTheNodeWritesNothingAndIsReportedOnce(String script, int column, String cause) {
        Game game =
                Game.of(Game.file("health = 1; enemy = self; enemy = null; count = 5\n" + script, "{health} {count}"));
        assertThat(List.of(game.tick(), game.tick())).containsOnly(Status.FAILURE);
        assertThat(game.log).containsExactly("100.0 0", "100.0 0");
        assertThat(game.faults).hasSize(1);
        assertThat(game.faults.get(0).toString()).contains("ai.wits.xml:", "line 3, column " + column + ",", cause);
    }

    @Test
    void eachCallHasItsOwnArgumentsAndAScriptReadsTheLatestEvent() {
        Game game = Game.of("""
                <Wits>
                  <EventType Name="hit"><Parameter Name="damage" Type="Int"/></EventType>
                  <Tree Name="Main">
                    <Variable Name="a" Type="Int"/><Variable Name="b" Type="Int"/>
                    <Sequence>
                      <Send Event="hit" damage="10"/><WaitFor Event="hit"/>
                      <Run Behavior="Add" amount="2" total="{a}"/><Run Behavior="Add" amount="{a + 1}" total="{b}"/>
                      <Log Message="{a} {b}"/>
                    </Sequence>
                  </Tree>
                  <Tree Name="Add">
                    <Parameter Name="amount" Type="Int"/><Parameter Name="total" Type="Int" Direction="InOut"/>
                    <Script>total += amount + event.damage</Script>
                  </Tree>
                </Wits>""");
        game.tick();
        game.tick();
        assertThat(game.log).containsExactly("12 23");
    }

    @Test
    void aScriptInAMachineKnowsItsStates() {
        Game game = Game.of("""
                <Wits><Machine Name="Main">
                  <Variable Name="word" Type="String"/>
                  <State Name="Calm">
                    <OnEnter><Script>word = 'in'</Script></OnEnter>
                    <Do><Script>
                      word += " ${inState('Calm')} ${inState('Alert')} $timeInState"
                      timeInState > 0 ? Success : Running
                    </Script></Do>
                    <Transition On="Success" To="Alert"><Log Message="{word}"/></Transition>
                  </State>
                  <State Name="Alert"/>
                </Machine></Wits>""");
        game.tick();
        game.tick();
        assertThat(game.log).containsExactly("in true false 0.0 true false 0.5");
    }

    @Test
    void simulationsOnManyThreadsShareNothingAndFollowTheirSeeds() {
        Library library = Game.load(Game.file(
                "List<Integer> drawn = []\n3.times { drawn << random(1000) }\nhealth += random()\nword = drawn.join(' ')",
                "{word} {health}"));
        List<List<String>> logs = IntStream.range(0, 8)
                .parallel()
                .mapToObj(number -> {
                    Game game = new Game(library, number % 2);
                    IntStream.range(0, 200).forEach(unused -> game.tick());
                    return game.log;
                })
                .toList();
        assertThat(logs.get(0)).hasSize(200).doesNotHaveDuplicates().isNotEqualTo(logs.get(1));
        assertThat(logs.get(0).get(199)).matches("(\\d+ ){3}[\\d.]+");
        IntStream.range(2, 8).forEach(number -> assertThat(logs.get(number)).isEqualTo(logs.get(number % 2)));
    }

    @Test
    void withYUpAVectorOfTwoNumbersIsOnTheGround() {
        String script =
                "def at = { double x -> vector(x, 2) }; home = at(1); word = '' + vector(1, 2, 0) * 2 + entity('orc')?.position";
        Game game = Game.of(Game.file(script, "{home} {word}").replace("<Wits>", "<Wits><Project Up='Y'/>"));

        game.tick();

        assertThat(game.faults).isEmpty();
        assertThat(game.log).containsExactly("(1, 0, 2) (2, 4, 0)(4, 6, 0)");
    }
}
