package dev.wits.workspace.refactor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.ValueEdits;
import dev.wits.workspace.form.Diagnosis;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these texts § stands for the name that must change, and the same name spelt out must stay as it is. */
class RenamesTest {
    private static final String SOLDIER =
            "<Blackboard Name='Soldier'><Variable Name='health' Type='Float'/><Variable Name='job' Type='Behavior'/></Blackboard>";

    @TempDir
    Path folder;

    private void renames(String fullName, String to, String... marked) throws IOException {
        String from = fullName.substring(fullName.lastIndexOf(':') + 1);
        String[] before = Stream.of(marked)
                .map(text -> "<Wits>" + text.replace("§", from) + "</Wits>")
                .toArray(String[]::new);
        Bench bench = new Bench(folder, before);
        int errors = bench.errors().size();
        Renames renames = new Renames(bench.project());

        renames.rename(
                bench.workspace,
                renames.references().named(fullName.replace(':', '.')).get(0),
                to);

        for (int i = 0; i < marked.length; i++) {
            assertThat(bench.text(i)).isEqualTo("<Wits>" + marked[i].replace("§", to) + "</Wits>");
        }
        assertThat(bench.errors()).hasSize(errors);
        bench.workspace.undo();
        assertThat(bench.workspace.isDirty()).isFalse();
    }

    private String objection(String fullName, String to, String... texts) throws IOException {
        Bench bench = new Bench(
                folder,
                Stream.of(texts).map(text -> "<Wits>" + text + "</Wits>").toArray(String[]::new));
        Renames renames = new Renames(bench.project());
        return renames.objection(renames.references().named(fullName).get(0), to);
    }

    @Test
    void aParameterIsRenamedInEveryJobThatOneArgumentGivesItTo() throws IOException {
        renames("Earn:amount", "sum", """
                <Tree Name="Work"><Variable Name="jobs" Type="Behavior[]" Default="Earn, Spend"/>
                  <Variable Name="hobby" Type="Behavior" Default="Drink"/>
                  <Sequence>
                    <Run Behavior="{jobs[0]}" §="5"/><Run Behavior="{jobs[1]}"><Argument Name="§">1</Argument></Run>
                    <Run Behavior="Spend" §="2"/><Run Behavior="{hobby}" amount="3"/>
                  </Sequence>
                </Tree>
                <Tree Name="Earn"><Parameter Name="§" Type="Int"/><Log Message="{§}"/></Tree>
                <Tree Name="Spend"><Parameter Name="§" Type="Float"/><Log Message="{§}"/></Tree>
                <Tree Name="Drink"><Parameter Name="amount" Type="Int"/><Log Message="{amount}"/></Tree>""");
    }

    @Test
    void aBehaviourIsRenamedWhereverItIsRunHeldOrDrawn() throws IOException {
        renames("Patrol", "Walk about", """
                <Tree Name="§"><Action Type="Patrol" Name="Patrol"/></Tree>
                <Layout><Graph Of="§"/></Layout>""", """
                <ActionType Name="Patrol"/>
                <FunctionType Name="can" Type="Bool"><Parameter Name="a" Type="String"/><Parameter Name="b" Type="Behavior"/></FunctionType>
                <Blackboard Name="B">
                  <Variable Name="job" Type="Behavior" Default=" § "/>
                  <Variable Name="jobs" Type="Behavior[]" Default="[§, Guard, '§',§]"/>
                  <Variable Name="word" Type="String" Default="Patrol"/>
                </Blackboard>
                <Tree Name="Guard" Blackboard="B">
                  <Sequence When="job == '§' &amp;&amp; word != 'Patrol' || '§' != job || can('Patrol', '§')">
                    <run behavior='§' Disabled="true"/>
                    <Set Variable="job" Value="word == 'Patrol' ? &quot;§&quot; : '§'"/>
                    <Set Variable="word" Value="'Patrol'"/>
                    <Condition That="jobs.contains('§') || jobs[0] == '§' || self.name == 'Patrol'"/>
                    <Script>job = word.isEmpty() ? '§' : null; word = 'Patrol' // Patrol</Script>
                    <Log Message="Patrol"/>
                  </Sequence>
                  <Draft><Run Behavior="{'§'}"/></Draft>
                </Tree>
                <Archetype Name="Grunt" Behavior="§"/>
                <Scenario Name="Yard"><Entity Name="Patrol" Behavior="§"/></Scenario>
                <Test Name="Patrol" Behavior="§"><Mock Type="Patrol"/></Test>""");
    }

    @Test
    void aVariableIsRenamedInEveryFormButNotWhereItIsHidden() throws IOException {
        renames("Soldier:health", "hp", """
                <PropertyType Name="health" Type="Float"/>
                <Blackboard Name="Soldier"><Variable Name="§" Type="Float"/></Blackboard>
                <Blackboard Name="Elite" Extends="Soldier"><Variable Name="§" Type="Float" Default="5"/></Blackboard>
                <Tree Name="Guard" Blackboard="Elite">
                  <Sequence While="0 &lt; § &amp;&amp;\r\n self.health > §">
                    <Log Message="health {{health}} {§} {'health}' + §}"/>
                    <Set Variable="§" Value="§+1"/>
                    <Run Behavior="Own" health="{§}"><Argument Name="out"><![CDATA[{§}]]></Argument></Run>
                    <Wait Duration="{§ +* oops}"/>
                    <Script><![CDATA[
                      § = [health: §]['health'] /* health */
                      def text = "health $§ ${§ + self.health}" + '$health'
                      if (§ < 3) {
                        def health = § * 2
                        health += 1
                      }
                      [1].each { health -> health }
                      return § > 0
                    ]]></Script>
                  </Sequence>
                </Tree>
                <Tree Name="Own" Blackboard="Soldier">
                  <Parameter Name="health" Type="Float"/><Parameter Name="out" Type="Float" Direction="Out"/>
                  <Condition That="health > 0"/>
                </Tree>""", """
                <Consideration Name="Hurt" Blackboard="Soldier" Type="Value" Of="§"/>
                <Archetype Name="Grunt" Behavior="Guard"><Variant Name="Hard"><Set Variable="§" Value="9"/></Variant></Archetype>
                <Scenario Name="Yard"><Entity Name="a" Archetype="Grunt" health="3"><Set Variable="§" Value="1"/></Entity></Scenario>
                <Test Name="t" Behavior="Guard"><Expect That="§ == 1"/></Test>""");
    }

    @Test
    void variablesOfOneNameAreOneWhereverTheyCanMeet() throws IOException {
        String boards = """
                <Blackboard Name="A"><Variable Name="§" Type="Int"/></Blackboard>
                <Blackboard Name="B"><Variable Name="§" Type="Int"/></Blackboard>
                <Blackboard Name="Apart"><Variable Name="ammo" Type="Int"/></Blackboard>
                <Tree Name="Outer" Blackboard="A"><Run Behavior="Inner"/></Tree>
                <Tree Name="Inner" Blackboard="B"><Condition That="§ > 0"/></Tree>
                <Tree Name="Alone" Blackboard="Apart"><Condition That="ammo > 0"/></Tree>""";
        renames("A:ammo", "rounds", boards);
        renames("A:ammo", "rounds", boards.replace("ammo", "§").replace("\"Int\"", "\"Int\" Scope=\"Team\""));
    }

    @Test
    void aParameterIsRenamedInItsCallers() throws IOException {
        renames("Walk:Speed", "Pace", """
                <Tree Name="Walk"><Parameter Name="§" Type="Float"/><Action Type="Go" Speed="{§}"/></Tree>
                <ActionType Name="Go"><Parameter Name="Speed" Type="Float"/></ActionType>
                <Tree Name="T"><Sequence><Run Behavior="Walk" §="1"/><Run Behavior="Walk"><Argument Name="§">2</Argument></Run></Sequence></Tree>
                <Archetype Name="A" Behavior="Walk" §="1"><Variant Name="V" §="2"/></Archetype>
                <Test Name="t" Archetype="A" §="3"/>""");
        renames("Go:Goal", "Aim", """
                <ActionType Name="Go" Summary="to {§}"><Parameter Name="§" Type="Target"/></ActionType>
                <Tree Name="T"><Action Type="go"><Target For="§" Type="Self"/></Action></Tree>
                <Test Name="t" Behavior="T"><Expect Started="Go" §="1, 2"/></Test>""");
    }

    @Test
    void theGamesTypesAreRenamedInNodesMocksAndTraces() throws IOException {
        renames("Go", "Move", """
                <ActionType Name="§"/><ActionType Name="Gone"/>
                <Tree Name="T"><Action Type="§"/></Tree>
                <Test Name="t" Behavior="T"><Mock Type="§"/><Expect Trace="start:§ tick:§,start:Gone" Started="§"/></Test>""");
        renames("Mood", "Temper", """
                <Enum Name="§" Values="Calm, Mood"/>
                <Tree Name="T"><Variable Name="all" Type="§[]"/><Variable Name="m" Type="§"/><Set Variable="m" Value="§.Mood"/></Tree>""");
        renames("Axe", "Weapon", """
                <ObjectType Name="§"/>
                <Tree Name="T"><Variable Name="all" Type="§[]"/><Set Variable="all" Value="all + §('Axe')"/></Tree>""");
        renames("armour", "shield", """
                <PropertyType Name="§" Type="Float"/>
                <Consideration Name="C" Type="Ratio" Property="§"/>
                <Tree Name="T"><Condition That="entity('armour')?.§ > 0"/></Tree>
                <Test Name="t" Behavior="T"><Entity Name="e" §="1"/></Test>""");
    }

    @Test
    void otherDefinitionsAreRenamedWhereverTheyAreNamed() throws IOException {
        renames(
                "Base",
                "Root",
                "<Blackboard Name='§'/><Blackboard Name='B' Extends='§'/><Utility Name='U' Blackboard='§'/>");
        renames("Near", "Close", "<Target Name='§' Type='Self'/><Target Name='T' Type='Reference' TargetName='§'/>");
        renames("Yard", "Fort", "<Project Scenario='§'/><Scenario Name='§'/>");
        renames("Hard", "Cruel", """
                <Archetype Name="A"><Variant Name="§"/></Archetype><Archetype Name="B"><Variant Name="§"/></Archetype>
                <Scenario Name="S" Variant="§"/>""");
        renames("U:Heal", "Patch up", """
                <Utility Name="U"><Option Name="§"/></Utility><Utility Name="Other"><Option Name="Heal"/></Utility>
                <Test Name="t" Behavior="U"><Expect Chosen="§" Option="§" Score="1"/></Test>""");
    }

    @Test
    void aStateIsRenamedInItsOwnMachineAndInWhatThatRuns() throws IOException {
        renames("M:Calm", "Idle", """
                <Machine Name="M" Initial="§">
                  <State Name="§"><Do><Run Behavior="T"/></Do><Transition Event="x done.state.§" To="Calmer , §"/></State>
                  <State Name="Calmer"><Transition When="inState('§')" To="§" Disabled="true"/></State>
                </Machine>
                <Machine Name="Other"><State Name="Calm"><Transition When="inState('Calm')" To="Calm"/></State></Machine>
                <Tree Name="T"><Script>inState("§")</Script></Tree>
                <Test Name="t" Behavior="M"><Expect States="§, Calmer" That="inState('§')"/></Test>
                <Test Name="u" Behavior="Other"><Expect States="Calm"/></Test>
                <Layout><Graph Of="M"><Box For="§"/></Graph><Graph Of="Other"><Box For="Calm"/></Graph></Layout>""");
    }

    @Test
    void delayedEventsFollowARenameAndKeepTheirKeys() throws IOException {
        renames("shut", "close", """
                <Tree Name="T"><Sequence><Send Event="§" After="1s" Key="shut"/><Cancel Key="shut"/></Sequence></Tree>""");
        renames("T:door", "gate", """
                <Tree Name="T"><Variable Name="§" Type="String"/>
                  <Sequence><Send Event="go" After="{§ == '' ? 1 : 2}" Key="{§}"/><Cancel Key="{§}"/></Sequence></Tree>""");
        renames("loot:key", "item", """
                <EventType Name="loot"><Parameter Name="§" Type="String"/></EventType>
                <Tree Name="T"><Sequence>
                  <Send Event="loot" §="gold"/>
                  <Send Event="loot" After="1s" Key="k"><Argument Name="§">gold</Argument></Send>
                </Sequence></Tree>""");
        assertThat(objection("loot.item", "key", """
                <EventType Name="loot"><Parameter Name="item" Type="String"/></EventType>
                <Tree Name="T"><Send Event="loot" After="1s" Key="k"/></Tree>""")).contains("already means something else");
    }

    @Test
    void eventsAndTheirFieldsAreRenamed() throws IOException {
        String uses = """
                <Machine Name="M"><State Name="S"><Transition Event="hitch,§ §.*"><Send Event="§"/></Transition></State></Machine>
                <Test Name="t" Behavior="M"><Expect Sent="§ hitch"/></Test>""";
        renames("hit", "struck", uses);
        renames("hit", "struck", "<EventType Name='§'/>" + uses);
        renames("hit:amount", "damage", """
                <EventType Name="hit"><Parameter Name="§" Type="Int"/></EventType>
                <EventType Name="heal"><Parameter Name="amount" Type="Int"/></EventType>
                <Machine Name="M"><State Name="S">
                  <Transition Event="hit" When="event.§ > 1"><Send Event="heal" amount="{event.§}"/></Transition>
                  <Transition Event="heal" When="event.amount > 1"><Send Event="hit" §="1"/></Transition>
                </State></Machine>
                <Tree Name="T"><Sequence><WaitFor Event="heal"/><WaitFor Event="hit"/><Log Message="{event.§}"/></Sequence></Tree>""");
    }

    @Test
    void aNameIsSpeltAsItsPlaceNeeds() throws IOException {
        Bench bench = new Bench(
                folder,
                "<Wits><Machine Name='M'><State Name='A'><Transition When=\"inState('&#65;')\" To='A'/></State></Machine></Wits>");

        new Renames(bench.project()).rename(bench.workspace, Address.of(bench.at("<State")), "Tom's <den>");

        assertThat(bench.errors()).isEmpty();
        assertThat(bench.text()).contains("inState('Tom\\'s &lt;den>')", "To='Tom&apos;s &lt;den>'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            health | two words | could not refer |
            health | job       | already a variable of Soldier |
            health | own       | already a variable of T | <Tree Name='T' Blackboard='Soldier'><Variable Name='own' Type='Int'/></Tree>
            health | time      | already means something else | <Tree Name='T' Blackboard='Soldier'><Condition That='time > 1'/></Tree>
            health | Mood      | already means something else | <Enum Name='Mood' Values='A'/><Tree Name='T' Blackboard='Soldier'><Log Message='{Mood.A}'/></Tree>
            health | x         | already means something else | <Tree Name='T' Blackboard='Soldier'><Script>def x = 1; health = x</Script></Tree>
            health | while     | Groovy keeps | <Tree Name='T' Blackboard='Soldier'><Script>health = 1</Script></Tree>
            health | hp        | may or may not | <Tree Name='T' Blackboard='Soldier'><Wait Whne='health > 1'/></Tree>
            health | hp        | XML in the middle | <Tree Name='T' Blackboard='Soldier'><Script>hea<!-- -->lth = 1</Script></Tree>
            health | hp        | b.wits.xml cannot be read | <Tree When='health < 1'/>
            health | hp        | would become one | <Blackboard Name='B'><Variable Name='hp' Type='Float'/></Blackboard><Tree Name='U' Blackboard='B'><Run Behavior='T'/></Tree><Tree Name='T' Blackboard='Soldier'><Condition That='health > 1'/></Tree>
            T      | Soldier   | already a blackboard | <Tree Name='T'/>
            T      | U         | may or may not | <Tree Name='T' Blackboard='Soldier'><Script>def next = 'T'; job = next</Script></Tree>
            T.p    | When      | another setting | <Tree Name='T'><Parameter Name='p' Type='Int'/></Tree><Tree Name='U'><Run Behavior='T' p='1'/></Tree>
            M.A    | B         | already a final of M | <Machine Name='M'><State Name='A'><Final Name='B'/></State></Machine>
            M.A    | B C       | cannot have spaces | <Machine Name='M'><State Name='A'><Transition Event='done.state.A'/></State></Machine>
            M.A    | B         | also means a state of N | <Machine Name='M'><State Name='A'/></Machine><Machine Name='N'><State Name='A'/></Machine><Tree Name='T'><Condition That="inState('A')"/></Tree>
            a.b    | c         | would no longer hear | <Machine Name='M'><Transition Event='a'><Send Event='a.b'/></Transition></Machine>
            Go     | Walk it   | cannot have spaces | <ActionType Name='Go'/><Test Name='t'><Expect Trace='start:Go'/></Test>
            """)
    void aNameThatWouldChangeAMeaningIsRefused(String old, String name, String why, @Nullable String more)
            throws IOException {
        assertThat(objection(old, name, SOLDIER, Objects.toString(more, ""))).contains(why);
    }

    @Test
    void anOptionThatASetPutsBesideItsNamesakeCanBeRenamed() throws IOException {
        String clash = """
                <Utility Name="U"><Include Set="Shared"/><Option Name="%1$s"><Do><AlwaysFail/></Do></Option></Utility>
                <OptionSet Name="Shared"><Option Name="%2$s"><Do><AlwaysFail/></Do></Option></OptionSet>
                <Test Name="t" Behavior="U"><Expect Chosen="%1$s"/></Test>""";
        Bench bench = new Bench(folder, "<Wits>" + clash.formatted("Hit", "Hit") + "</Wits>");
        Renames renames = new Renames(bench.project());
        assertThat(bench.errors()).singleElement().asString().contains("rename one of them");
        assertThat(renames.objection(renames.references().named("U.Hit").get(0), "Kick"))
                .isEmpty();

        renames.rename(bench.workspace, renames.references().named("Shared.Hit").get(0), "Jeer");

        assertThat(bench.text()).contains(clash.formatted("Hit", "Jeer"));
        assertThat(bench.errors()).isEmpty();
    }

    @Test
    void aTestsOptionThatTwoVariantsAddIsInDoubt() throws IOException {
        assertThat(objection("Hard.Hit", "Kick", """
                        <Utility Name="U"><Include Set="Shared"/></Utility><OptionSet Name="Shared"/>
                        <OptionSet Name="Easy"><Option Name="Hit"><Do><AlwaysFail/></Do></Option></OptionSet>
                        <OptionSet Name="Hard"><Option Name="Hit"><Do><AlwaysFail/></Do></Option></OptionSet>
                        <Archetype Name="A" Behavior="U">
                          <Variant Name="E"><Extend Set="Shared" With="Easy"/></Variant>
                          <Variant Name="H"><Extend Set="Shared" With="Hard"/></Variant>
                        </Archetype>
                        <Test Name="t" Archetype="A" Variant="H"><Expect Chosen="Hit"/></Test>""")).contains("also means an option of Easy");
    }

    @Test
    void aDeclarationMayTakeANameThatIsUsedButMeansNothingYet() throws IOException {
        assertThat(objection(
                        "health",
                        "hp",
                        SOLDIER,
                        "<Tree Name='T' Blackboard='Soldier'><Condition That='hp > 1'/></Tree>"))
                .isEmpty();
        assertThat(objection("new", "hit", "<EventType Name='new'/>", "<Tree Name='T'><WaitFor Event='hit'/></Tree>"))
                .isEmpty();
    }

    @Test
    void ofTwoDefinitionsWithOneNameTheSecondIsRenamedAlone() throws IOException {
        Bench bench =
                new Bench(folder, "<Wits><Tree Name='T'/><Machine Name='T'/><Test Name='t' Behavior='T'/></Wits>");

        new Renames(bench.project()).rename(bench.workspace, Address.of(bench.at("<Machine")), "M");

        assertThat(bench.text())
                .isEqualTo("<Wits><Tree Name='T'/><Machine Name='M'/><Test Name='t' Behavior='T'/></Wits>");
    }

    @Test
    void aRenameNeedNotWaitForTheCheck() throws IOException {
        Bench bench = new Bench(folder, "<Wits>" + SOLDIER + "</Wits>");
        Diagnosis behind = Diagnosis.of(bench.workspace.documents(), Bench.NO_PALETTE);
        Files.writeString(
                folder.resolve("b.wits.xml"),
                "<Wits><Tree Name='T' Blackboard='Soldier'><Wait Duration='1s' When='health > 1'/></Tree></Wits>");
        Workspace later = Workspace.open(folder);

        new Renames(later.documents(), behind.declaredIn(later.documents()))
                .rename(later, Address.of(bench.at("<Variable Name='health'")), "life");

        assertThat(later.documents().get(1).text()).contains("When='life > 1'");
    }

    @Test
    void aRenameWorkedOutFromOlderFilesIsRefused() throws IOException {
        Bench bench = new Bench(folder, "<Wits>" + SOLDIER + "</Wits>");
        Renames stale = new Renames(bench.project());
        Address blackboard = Address.of(bench.at("<Blackboard"));
        bench.workspace.apply(ValueEdits.set(blackboard, "Id", "x"));

        assertThatThrownBy(() -> stale.rename(bench.workspace, blackboard, "B")).isInstanceOf(EditRefused.class);
    }

    @Test
    void aVariableThatIsWrittenToIsRenamedInEitherSpelling() throws IOException {
        renames("T:word", "motto", """
                <ActionType Name="Read"><Parameter Name="Into" Type="String" Direction="Out"/><Parameter Name="Page" Type="String"/></ActionType>
                <Tree Name="T"><Variable Name="§" Type="String"/><Sequence>
                  <Action Type="Read" Into="§" Page="word"/><Action Type="Read" Into="{§}" Page="{§}"/>
                  <Action Type="Read"><Argument Name="Into">§</Argument></Action><Set Variable="{§}" Value="'word'"/>
                </Sequence></Tree>""");
    }

    @Test
    void aKindOfFactAndItsValuesAreRenamedInExpressionsAndScripts() throws IOException {
        String text = """
                <Enum Name="Ware" Values="BREAD, Milk"/>
                <FactType Name="STOCKS"><Parameter Name="ITEM" Type="Ware"/><Parameter Name="job" Type="Behavior"/></FactType>
                <FactType Name="needs"><Parameter Name="item" Type="String"/></FactType>
                <Tree Name="BAKE"><AlwaysSucceed/></Tree>
                <Tree Name="T"><Variable Name="item" Type="Ware"/><Variable Name="flag" Type="Bool"/><Sequence>
                  <Condition That="hasFact('STOCKS', ITEM: flag ? item : Ware.Milk, job: 'BAKE') || hasFact('needs', item: 'stocks')"/>
                  <Condition That="hasFact('STOCKS', ITEM: 'BREAD') || hasFact('needs', item: 'Bread') || hasFact('needs', item: 'Bake')"/>
                  <Log Message="{findFact('STOCKS').ITEM == 'BREAD'} {findFact('needs').item} {findFact('STOCKS').job == 'BAKE'}"/>
                  <Script>countFacts('STOCKS', ITEM: item) > 0</Script>
                </Sequence></Tree>""";
        for (String name : List.of("stocks", "stocks:item", "Ware:Bread", "Bake")) {
            String marked = text.replace(name.substring(name.indexOf(':') + 1).toUpperCase(Locale.ROOT), "§");
            for (String other : List.of("stocks", "item", "Bread", "Bake")) {
                marked = marked.replace(other.toUpperCase(Locale.ROOT), other);
            }
            renames(name, "other", marked);
        }
    }
}
