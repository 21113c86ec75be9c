package dev.wits.workspace.refactor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.EditRefused;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Names that are written as plain text. § stands for the name that must change, and the same name spelt out must stay. */
public class RenamingTextTest {
    public static final Document PALETTE = Document.of("palette", """
            <Wits>
              <ActionType Name="Walk"><Parameter Name="Route" Type="RouteName"/></ActionType>
              <ActionType Name="Hide"><Parameter Name="Marker" Type="MarkerName" Default="cover"/></ActionType>
              <ActionType Name="Lock"><Parameter Name="Door" Type="DoorName"/></ActionType>
              <ActionType Name="Spawn"><Parameter Name="Kind" Type="ArchetypeName"/></ActionType>
              <ActionType Name="AddLink"><Parameter Name="Link" Type="LinkName" Creates="true"/></ActionType>
              <ActionType Name="SetLink"><Parameter Name="Link" Type="LinkName"/></ActionType>
              <ActionType Name="Ring"><Parameter Name="Event" Type="EventName"/></ActionType>
              <ActionType Name="Say"><Parameter Name="Words" Type="String"/></ActionType>
              <FunctionType Name="far" Type="Float"><Parameter Name="at" Type="Target"/><Parameter Name="from" Type="MarkerName" Default="cover"/></FunctionType>
              <TargetType Name="Victim"/>
              <EventType Name="kill"><Parameter Name="victim" Type="EntityName"/></EventType>
              <PropertyType Name="health" Type="Float"/>
              <Enum Name="Shape" Values="Line, Ring"/>
            </Wits>""");
    public static final String TILED = """
            <map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
             <objectgroup>
              <object id="1" name="gate" type="door" x="16" y="16" width="16" height="16"/>
             </objectgroup>
            </map>""";

    @TempDir
    Path folder;

    private Bench bench;
    private Renames renames;

    private void open(String text) throws IOException {
        bench = new Bench(folder, "<Wits>" + text + "</Wits>");
        Project project = Project.check(bench.workspace.documents(), PALETTE);
        assertThat(project.problems()).isEmpty();
        renames = new Renames(project);
    }

    private void rename(String from, String to) {
        renames.rename(bench.workspace, renames.references().named(from).get(0), to);
    }

    private void renames(String from, String to, String marked) throws IOException {
        open(marked.replace("§", from));
        rename(from, to);
        assertThat(bench.text()).isEqualTo("<Wits>" + marked.replace("§", to) + "</Wits>");
    }

    private void refuses(String from, String to, String why, String text) throws IOException {
        open(text);
        assertThatThrownBy(() -> rename(from, to))
                .isInstanceOf(EditRefused.class)
                .hasMessageContaining(why);
        assertThat(bench.workspace.isDirty()).isFalse();
    }

    @Test
    void aRegionIsFollowedAndAMarkerOfItsNameIsNot() throws IOException {
        renames("yard", "court", """
                <Scenario Name="S"><Region Name="§" Corners="0, 0; 1, 0; 0, 1"/><Marker Name="yard"/></Scenario>
                <Tree Name="T"><Parameter Name="beat" Type="RegionName" Default="§"/><Variable Name="found" Type="Target"/><Sequence>
                  <Condition That="inRegion(entity('yard'), '§') || inRegion(self, beat)"/><Action Type="Walk" Route="yard"/>
                  <Script>return inRegion(self, '§')</Script>
                  <Pick Into="found"><Target Type="EntityPicker"><Filters><Filter Type="Region" Region="§"/></Filters></Target></Pick>
                </Sequence></Tree>
                <Test Name="t" Behavior="T"><Region Name="§" Corners="0, 0; 1, 0; 0, 1"/></Test>""");
    }

    @Test
    void aRouteIsFollowedThroughParametersVariablesEventsAndFacts() throws IOException {
        renames("yard", "inner court", """
                <Scenario Name="S"><Marker Name="§"/><Marker Name="§"/><Entity Name="e" Archetype="Grunt" Beat="§" Role="yard"/></Scenario>
                <Archetype Name="Grunt" Behavior="Guard" Beat="§"><Set Variable="next" Value="'§'"/><Variant Name="Hard" Beat="§"/></Archetype>
                <EventType Name="go"><Parameter Name="goal" Type="String"/></EventType>
                <FactType Name="seen"><Parameter Name="spot" Type="String"/></FactType>
                <Blackboard Name="B">
                  <Variable Name="next" Type="String" Default="§"/>
                  <Variable Name="all" Type="String[]" Default="[gate, '§', §]"/>
                  <Variable Name="typed" Type="MarkerName[]" Default="§"/>
                  <Variable Name="word" Type="String" Default="yard"/>
                </Blackboard>
                <Tree Name="Patrol"><Parameter Name="Route" Type="String" Default="§"/><Action Type="Walk" Route="{Route}"/></Tree>
                <Tree Name="Guard" Blackboard="B"><Parameter Name="Beat" Type="String"/>
                  <Sequence When="Beat != '§' &amp;&amp; word == 'yard' || all.contains('§')">
                    <Run Behavior="Patrol" Route="{word == 'yard' ? Beat : '§'}"/>
                    <Run Behavior="Patrol"><Argument Name="Route">§</Argument></Run>
                    <Action Type="Lock" Door="{all[0]}"/><Action Type="Hide" Marker="{event.goal}"/>
                    <Set Variable="all" Value="all + '§'"/>
                    <Send Event="go" goal="§"/>
                    <AddFact Fact="seen" spot="§"/><FindFact Fact="seen" spotInto="{next}"/><Action Type="Walk" Route="{next}"/>
                    <Action Type="Say" Words="yard"/><Log Message="yard {'yard'} {far(self, '§')}"/>
                    <Script>def r = '§'; if (next == "§") log('yard'); next = r</Script>
                  </Sequence>
                </Tree>
                <Target Name="Spot" Type="PositionPicker" Points="Markers" Marker="§"/>
                <Test Name="t" Behavior="Guard" Beat="§"><Marker Name="§"/><Expect Started="Walk" Route="§"/></Test>""");
    }

    @Test
    void aRouteIsFollowedThroughAVariableThatTwoBlackboardsShare() throws IOException {
        renames("yard", "court", """
                <Scenario Name="S"><Marker Name="§"/></Scenario>
                <Blackboard Name="Chief"><Variable Name="order" Type="String" Scope="Team"/></Blackboard>
                <Blackboard Name="Grunt"><Variable Name="order" Type="RouteName" Scope="Team"/></Blackboard>
                <Tree Name="Lead" Blackboard="Chief"><Set Variable="order" Value="'§'"/></Tree>""");
    }

    @Test
    void aNodeThatLeftTheGamesDefaultIsGivenTheName() throws IOException {
        String text = """
                <Scenario Name="S"><Marker Name="%s"/></Scenario>
                <Tree Name="T"><Action When="far(self%s) > 1" Type="Hide"%s/></Tree>""";
        open(text.formatted("cover", "", ""));
        rename("cover", "Tom's");
        assertThat(bench.text()).contains(text.formatted("Tom's", ", 'Tom\\'s'", " Marker=\"Tom's\""));
    }

    @Test
    void anEntityIsFollowedIntoBehavioursAndTests() throws IOException {
        renames("boss", "big chief", """
                <Scenario Name="S"><Entity Name="§" Tags="boss"/><Entity Name="e" Behavior="T" Foe="{entity('§')}" Who="§"/></Scenario>
                <Target Name="Chief" Type="NamedEntity" EntityName="§"/>
                <Tree Name="T"><Parameter Name="Foe" Type="Target"/><Parameter Name="Who" Type="String"/>
                  <Sequence When="Foe?.name == '§' || '§' == event.victim || entity(Who) == self || self.side == 'boss'">
                    <Script>entity("§") != null &amp;&amp; self.name.equals('§')</Script>
                  </Sequence>
                </Tree>
                <Test Name="t" Behavior="T"><Entity Name="§"/><Entity Name="§" X="1"/>
                  <Answer About="Nearby" Gives="self; § | null"/><Answer Type="Victim" Gives="§|1, 2"/><Remove Entity="§"/>
                </Test>""");
    }

    @Test
    void anEntityThatNoBehaviourNamesIsItsTestsAlone() throws IOException {
        String text = """
                <Tree Name="T"><Wait Duration="1"/></Tree>
                <Test Name="a" Behavior="T"><Entity Name="%1$s"/><Remove Entity="%1$s"/></Test>
                <Test Name="b" Behavior="T"><Entity Name="fox"/><Entity Name="wolf"/><Remove Entity="fox"/><Remove Entity="wolf"/></Test>""";
        open(text.formatted("fox"));
        renames.rename(bench.workspace, Address.of(bench.at("<Entity")), "wolf");
        assertThat(bench.text()).contains(text.formatted("wolf"));
    }

    @Test
    void anEnumsValueIsFollowedInEverySpelling() throws IOException {
        renames("Angry", "Cross", """
                <Enum Name="Mood" Values="Calm, §"/><Enum Name="Sea" Values="Flat, Angry"/>
                <Archetype Name="A" Behavior="T" Start="§"/>
                <Tree Name="T"><Parameter Name="Start" Type="Mood" Default="§"/>
                  <Variable Name="mood" Type="Mood"/><Variable Name="moods" Type="Mood[]" Default="Calm, §"/>
                  <Variable Name="sea" Type="Sea" Default="Angry"/><Variable Name="word" Type="String" Default="Angry"/>
                  <Sequence When="mood == Mood.§ || '§' != mood || sea == 'Angry' || sea == Sea.Angry || moods.contains('§')">
                    <Set Variable="mood" Value="word == 'Angry' ? '§' : 'Calm'"/><Set Variable="moods" Value="[Mood.§]"/>
                    <Script>switch (mood) { case '§': sea = 'Angry' }
                      if (mood in ['§', 'Calm']) mood = "§"
                      for (m in moods) { if (m == '§') word = 'Angry' }</Script>
                  </Sequence>
                </Tree>""");
        open(
                "<Enum Name='Mood' Values='Calm, Angry'/><Blackboard Name='B'><Variable Name='m' Type='Mood' Default='ANGRY'/></Blackboard>");
        rename("Mood.Angry", "Cross");
        assertThat(bench.text()).contains("Default='Cross'");
    }

    @Test
    void whatIsSpawnedRungOrLinkedIsFollowed() throws IOException {
        String tree = """
                <Tree Name="%s"><Parameter Name="P" Type="String" Default="%s"/><Sequence>
                  <Action Type="Spawn" Kind="%1$s"/><Action Type="Spawn" Kind="{P}"/>
                  <Action Type="AddLink" Link="%3$s"/><Action Type="SetLink" Link="%3$s"/>
                  <Action Type="Ring" Event="%4$s"/><WaitFor Event="%4$s"/>
                </Sequence></Tree><Archetype Name="%2$s" Behavior="%1$s"/>""";
        renames("Zombie", "Ghoul", tree.formatted("§", "Brute", "ladder", "bell"));
        renames("Brute", "Ogre", tree.formatted("Zombie", "§", "ladder", "bell"));
        renames("ladder", "rope", tree.formatted("Zombie", "Brute", "§", "bell"));
        renames("bell", "gong", tree.formatted("Zombie", "Brute", "ladder", "§"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            post1 | x     | a.wits.xml:2: | <Action Type="Walk" Route="{'post' + 1}"/>
            yard  | post2 | may come to   | <Action Type="Walk" Route="{'post' + 1}"/>
            yard  | x     | made from     | <Action Type="Walk" Route="{P}"/><Action Type="Lock" Door="{P + ' door'}"/>
            Angry | x     | made from     | <Action Type="Walk" Route="{'to ' + mood}"/>
            Angry | x     | made from     | <Condition That="'is ' + mood == 'is Angry'"/>
            boss  | x     | made from     | <Script>self.name.startsWith('bo')</Script>
            boss  | x     | put together  | <Script>entity("b${P}") != null</Script>
            boss  | x     | may or may not| <Script>[a: 'boss'].each { entity(it.value) }</Script>
            yard  | x     | MarkerName    | <Action Type="Own" Where="yard"/>
            T     | x     | may or may not| <Action Type="Own" Where="T"/>
            T     | x     | is spawned    | <Condition That="entity('T-3') != null"/>
            yard  | x     | also taken    | <Action Type="Walk" Route="{P}"/><Condition That="entity(P) != null"/>
            secret| x     | the game's    | <Action Type="Walk" Route="secret"/>
            gate  | x     | town.tmx:3:   | <Action Type="Lock" Door="gate"/>
            yard  | gate  | town.tmx:3:   | <Action Type="Walk" Route="yard"/>
            yard  | post1 | already       | <Action Type="Walk" Route="yard"/>
            yard  | secret| already means | <Action Type="Walk" Route="yard"/><Action Type="Walk" Route="secret"/>
            yard  | {x}   | brace         | <Action Type="Walk" Route="yard"/>
            boss  | self  | A test keeps  | <Wait Duration="1"/>
            Angry | calm  | already       | <Wait Duration="1"/>
            Angry | a b   | could not     | <Wait Duration="1"/>
            """)
    void whatCannotBeFollowedIsRefused(String from, String to, String why, String nodes) throws IOException {
        Files.writeString(folder.resolve("town.tmx"), TILED);
        refuses(from, to, why, """
                <Tree Name="T"><Parameter Name="P" Type="String" Default="yard"/><Variable Name="mood" Type="Mood"/>
                <Sequence>%s</Sequence></Tree>
                <Enum Name="Mood" Values="Calm, Angry"/><ActionType Name="Own"><Parameter Name="Where" Type="String"/></ActionType>
                <Scenario Name="S" Level="town.tmx"><Marker Name="yard"/><Marker Name="post1"/><Entity Name="boss"/></Scenario>
                """.formatted(nodes));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pp    | health    | already a property
            pp    | HEALTH    | already a property
            qq    | health    | already means
            pp    | Side      | another setting
            pp    | luck      | already a property
            luck  | qq        | already a parameter
            luck  | Health    | already a property
            luck  | name      | already means
            done  | true      | could not refer
            done  | self      | already means
            Mood  | shape     | already an enum
            Mood  | self      | for themselves
            Mood  | DoorName  | built-in type
            count | placeInto | could not tell
            """)
    void aNameThatWouldTakeOverAnothersUsesIsRefused(String from, String to, String why) throws IOException {
        refuses(from, to, why, """
                <Tree Name="G"><Parameter Name="pp" Type="Int"/><Parameter Name="qq" Type="Int"/><Variable Name="done" Type="Bool"/>
                  <Condition That="done == true || self.name == null"/></Tree>
                <PropertyType Name="luck" Type="Int"/><Enum Name="Mood" Values="Calm"/>
                <FactType Name="ore"><Parameter Name="place" Type="Int"/><Parameter Name="count" Type="Int"/></FactType>
                <Scenario Name="S"><Entity Name="e" Behavior="G" pp="7" luck="1"/><Entity Name="f" Behavior="G" health="7"/></Scenario>""");
    }

    @Test
    void anAttributeThatGivesBothAPropertyAndAParameterCannotFollowOne() throws IOException {
        refuses("G.health", "hp", "also means a property", """
                <Tree Name="G"><Parameter Name="health" Type="Float"/><Wait Duration="1"/></Tree>
                <Scenario Name="S"><Entity Name="e" Behavior="G" health="7"/></Scenario>""");
    }

    @Test
    void namesAndVariablesAreFollowedThroughAForEach() throws IOException {
        String loop = """
                <Tree Name="Job"><Chance/></Tree>
                <Tree Name="Day">
                  <Variable Name="kind" Type="String"/><Variable Name="job" Type="Behavior"/><Variable Name="jobs" Type="Behavior[]"/>
                  <Sequence>
                    <ForEach In="Day, Job" Into="kind"><Action Type="Spawn" Kind="{kind}"/></ForEach>
                    <ForEach In="Job" Into="job"><Chance/></ForEach>
                    <ForEach In="{jobs}" Into="{job}"><Chance/></ForEach>
                  </Sequence>
                </Tree>""";

        renames("Job", "Chore", loop.replace("Job", "§"));
        renames("jobs", "chores", loop.replace("jobs", "§"));
        renames("job", "chore", loop.replaceAll("\\bjob\\b", "§"));
    }
}
