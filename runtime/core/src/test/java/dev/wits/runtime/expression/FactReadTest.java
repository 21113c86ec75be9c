package dev.wits.runtime.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.runtime.LoadException;
import dev.wits.runtime.Rig;
import dev.wits.runtime.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FactReadTest {
    private static final String KINDS = """
            <Enum Name='Mood' Values='Calm, Angry'/>
            <FactType Name='stocks'>
              <Parameter Name='shop' Type='Target'/><Parameter Name='item' Type='String'/><Parameter Name='price' Type='Float'/>
              <Parameter Name='open' Type='Bool'/><Parameter Name='mood' Type='Mood'/><Parameter Name='sizes' Type='Int[]'/>
            </FactType>
            <FactType Name='raid' Scope='Team'/>
            """;

    private static final String LEARNS = """
            <AddFact Fact='stocks' shop='{self}' item='bread' price='3' open='true' sizes='1, 2'/>
            <AddFact Fact='stocks' shop='4, 2' item='milk' price='2' mood='Angry'/>
            <AddFact Fact='stocks' item='bread' price='0'/>""";

    private static Rig logging(String expression) {
        return Rig.of("<Sequence>" + LEARNS + "<Log Message=\"{" + expression + "}\"/></Sequence>", KINDS);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            countFacts('stocks')                                         => 3
            countFacts('raid') + 0.5                                     => 0.5
            countFacts('stocks', item: 'bread')                          => 2
            hasFact('stocks', price: 2, item: 'mi' + 'lk')               => true
            hasFact('stocks', price: 2, item: 'bread')                   => false
            hasFact('stocks', price: -0.0)                               => true
            countFacts('stocks', shop: self, open: true, sizes: [1, 2])  => 1
            findFact('stocks', shop: null).price                         => 0.0
            findFact('stocks', shop: vector(4, 2)).mood == 'Angry'       => true
            hasFact('stocks', shop: self.position)                       => false
            findFact('stocks', mood: 'Angry').shop.position.x            => 4.0
            findFact('stocks', item: 'bread').shop.name                  => ann
            findFact('stocks').sizes[1]                                  => 2
            findFact('stocks').open ? 1 : 2                              => 1
            findFact('stocks', open: false, price: countFacts('stocks', item: 'bread')).item => milk
            """)
    void itGivesWhatTheFactsSay(String expression, String shown) {
        Rig rig = logging(expression);

        assertThat(rig.tick()).isEqualTo(shown);
        assertThat(rig.faults).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            hasFact('stock')                        => did you mean 'stocks'
            hasFact('trade')                        => declare it with <FactType>
            hasFact(stocks)                         => as in hasFact('stocks')
            countFacts()                            => starts with a kind of fact
            hasFact('stocks', 'bread')              => needs its name; write that first, as in shop: ...
            hasFact('raid', 1)                      => 'raid' has no values
            hasFact('stocks', iten: 'bread')        => did you mean 'item'
            hasFact('stocks', item: 1)              => a String is needed
            hasFact('stocks', mood: 'Angy')         => 'Angry'
            hasFact('stocks', price: 1, price: 2)   => is given twice
            hasFact('stocks' price: 1)              => cannot stand here
            findFact('stocks')                      => as in findFact(...).shop
            findFact('stocks')?.shop                => check hasFact first
            findFact('stocks').prize                => did you mean 'price'
            """)
    void aMistakeIsRefusedWithARemedy(String expression, String remedy) {
        assertThatThrownBy(() -> logging(expression))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining(remedy);
    }

    @Test
    void aValueOfNoFactIsAFault() {
        Rig rig = logging("findFact('stocks', item: 'jam').price");

        assertThat(rig.results(1)).isEqualTo("F");
        assertThat(rig.faults).singleElement().asString().contains("check hasFact first");
    }

    @Test
    void aFactGoesWithItsEntityAndATeamsIsSeenByOneWhoOnlyReads() {
        Rig rig = Rig.of("<Log Message=\"{countFacts('seen')}\"/>", """
                <FactType Name='seen' Scope='Team'><Parameter Name='who' Type='Target'/></FactType>
                <Tree Name='Reports'><AddFact Fact='seen' who='{self}'/></Tree>""");
        var bob = rig.simulation.spawn("Reports", new Rig.Person("bob", "Red", 0, 0));
        rig.simulation.spawn("Reports", new Rig.Person("eve", "Blue", 0, 0));

        assertThat(rig.ticks(2)).containsExactly("0", "1");
        rig.simulation.remove(bob.entity());
        assertThat(rig.tick()).isEqualTo("0");
    }

    @Test
    void aGamesFunctionOfTheSameNameKeepsItsMeaning() {
        Rig rig = new Rig(
                "<Log Message=\"{countFacts('raid')}\"/>",
                KINDS,
                game -> game.floatFunction("countFacts", node -> {
                    var unused = node.text("kind", "");
                    return agent -> 7;
                }));

        assertThat(rig.tick()).isEqualTo("7.0");
    }

    @Test
    void anHtnsGuardSeesWhatHasOnlyBeenImagined() {
        Rig rig = Rig.of("<Run Behavior='Plan'/>", KINDS + """
                <Htn Name='Plan'>
                  <Method Name='Main'>
                    <Branch><Log Message='quiet'/><Condition That="hasFact('raid')"/></Branch>
                    <Branch><Log Message='shout'/><AddFact Fact='raid'/><Task Method='Run'/></Branch>
                  </Method>
                  <Method Name='Run'><Branch When="hasFact('raid')"><Log Message='run'/></Branch></Method>
                </Htn>""");

        assertThat(rig.tick()).isEqualTo("shout run");
        assertThat(rig.agent.status()).isEqualTo(Status.SUCCESS);
    }

    private static Rig runningAJobFromAFact(String arguments) {
        return Rig.of(
                "<Sequence><AddFact Fact='work' job='Counts'/><Run Behavior=\"{findFact('work').job}\" " + arguments
                        + "/></Sequence>",
                KINDS + """
                <FactType Name='work'><Parameter Name='job' Type='Behavior'/></FactType>
                <Tree Name='Counts'>
                  <Parameter Name='more' Type='Int'/><Log Message="{countFacts('work') + countFacts('stocks') + more}"/>
                </Tree>""");
    }

    @Test
    void aJobCanComeFromAFactAndReadFacts() {
        assertThat(runningAJobFromAFact("more='2'").tick()).isEqualTo("3");
        assertThatThrownBy(() -> runningAJobFromAFact("more='2' speed='1'")).hasMessageContaining("Counts");
    }
}
