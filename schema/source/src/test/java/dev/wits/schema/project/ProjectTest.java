package dev.wits.schema.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectTest {
    private static final Document PALETTE = Document.of("palette", """
            <Wits>
              <ActionType Name="MoveTo">
                <Parameter Name="To" Type="Target" Required="true"/>
                <Parameter Name="Speed" Type="Float" Default="2" Min="0" Max="10"/>
              </ActionType>
              <ActionType Name="Look" Instant="true"><Parameter Name="Into" Type="Target" Direction="Out"/></ActionType>
              <ActionType Name="Idle"/>
              <PropertyType Name="armour" Type="Float"/>
            </Wits>""");

    private static final String SOLDIER = """
            <Wits>
              <Blackboard Name="Soldier">
                <Variable Name="health" Type="Float" Default="100"/>
                <Variable Name="ammo" Type="Int"/>
                <Variable Name="enemy" Type="Target"/>
              </Blackboard>
              <Tree Name="Patrol"><Parameter Name="route" Type="String"/><Wait Duration="1s..2s"/></Tree>
            </Wits>""";

    private static Project project(String... files) {
        List<Document> documents = new ArrayList<>(List.of(Document.of("soldier", SOLDIER)));
        Arrays.stream(files).forEach(text -> documents.add(Document.of("f", text)));
        return Project.check(documents, PALETTE);
    }

    private static List<String> problems(String definitions) {
        return project("<Wits>\n" + definitions + "\n</Wits>").problems().stream()
                .map(Finding::toString)
                .toList();
    }

    private static List<String> problemsInTree(String node) {
        return problems("<Tree Name='Guard' Blackboard='Soldier'>\n" + node + "\n</Tree>");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '`', textBlock = """
            <Sequense/>                                      -> 1  -> did you mean 'Sequence'?
            <MoveTo/>                                        -> 1  -> write <Action Type="MoveTo">
            <Wait Duraton='1s'/>                             -> 7  -> did you mean 'Duration'?
            <Wait/>                                          -> 1  -> needs Duration
            <Wait Duration='1,5s'/>                          -> 17 -> decimal comma; write 1.5s
            <Wait Duration='3s..1s'/>                        -> 17 -> runs backwards
            <Wait Duration='-1s'/>                           -> 17 -> cannot be negative
            <Wait Duration='1s' duration='2s'/>              -> 21 -> given twice
            <Wait Duration='1s'><AlwaysFail/></Wait>         -> 21 -> put both in a <Sequence>
            <Wait Duration='1s'>soon</Wait>                  -> 21 -> put it in a <Comment>
            <Invert/>                                        -> 1  -> needs a node inside it
            <Invert><AlwaysFail/><AlwaysFail/></Invert>      -> 22 -> holds only one node
            <Sequence Reactive='yes'/>                       -> 21 -> write true or false
            <Sequence Reactive='{ammo > 0}'/>                -> 21 -> fixed when the file loads
            <Sequence Reactive='true' Memory='true'/>        -> 35 -> turn Reactive or Memory off
            <Parallel Succeed='Al'/>                         -> 20 -> did you mean 'All'?
            <Chance Probability='50'/>                       -> 22 -> make it from 0 to 1
            <Chance Weight='2'/>                             -> 9  -> children of a <Random>
            <Condition/>                                     -> 1  -> needs That or Type
            <Condition That='ammo &lt; 1 || helth > 3'/>     -> 33 -> did you mean 'health'?
            <Condition That='Health > 3'/>                   -> 18 -> did you mean 'health'?
            <Condition That='armour > 3'/>                   -> 18 -> write self.armour
            <Condition That='health'/>                       -> 18 -> a Float, but a Bool is needed
            <Condition That='ammo = 3'/>                     -> 23 -> write ==
            <Condition That='ammo > 1 and true'/>            -> 27 -> write &&
            <Condition That='health > 0,5'/>                 -> 28 -> decimal comma
            <Condition That='{ammo > 1}'/>                   -> 18 -> remove the braces
            <Condition That='(ammo > 1'/>                    -> 27 -> add )
            <Condition That='enemy.nme == \u2018a\u2019'/>             -> 24 -> did you mean 'name'?
            <Condition That='enemy.name == \u2018a\u2019'/>            -> 32 -> curly quote
            <Condition That='enemy == 3'/>                   -> 24 -> a Target never equals an Int
            <Condition That='min(1) > 0'/>                   -> 18 -> write min(a, b)
            <Condition That='event.damage > 0'/>             -> 24 -> no event parameter 'damage'
            <Condition That='timeInState() > 0'/>            -> 18 -> is a value, not a function
            <Set Variable='ammo' Value='ammo / 2'/>          -> 29 -> a Float, but an Int is needed
            <Set Variable='amo' Value='1'/>                  -> 16 -> did you mean 'ammo'?
            <Set Variable='enemy' Value='3, 3'/>             -> 30 -> write vector(3, 3)
            <Run Behaviour='Patrol' Route='a'/>              -> 6  -> did you mean 'Behavior'?
            <Selector Reactive='true'><Action Type='Idle' While='x'/><Action Type='Idle'/></Selector> -> 54 -> no variable 'x'
            <Log Message='at {health'/>                      -> 25 -> add }
            <Send Event='hit' damage='1'/>                   -> 19 -> Parameter of <EventType Name="hit">
            <Action Type='MoveToo' To='1, 2'/>               -> 15 -> did you mean 'MoveTo'?
            <Action Type='MoveTo'/>                          -> 1  -> MoveTo needs To
            <Action Type='MoveTo' To='enemy'/>               -> 27 -> write {enemy}
            <Action Type='MoveTo' To='1, 2' Speed='11'/>     -> 40 -> make it from 0 to 10
            <Action Type='Look' Into='enemi'/>               -> 27 -> did you mean 'enemy'
            <Action Type='Look' Into='{self}'/>              -> 27 -> a lone variable
            <Action Type='Look' Into='{ammo}'/>              -> 28 -> writes a Target
            <Run Behavior='patrol' Route='a'/>               -> 16 -> did you mean 'Patrol'?
            <Run Behavior='Patrol' Rout='a'/>                -> 24 -> did you mean 'route'?
            <Run Behavior='Guard'/>                          -> 16 -> Guard -> Guard
            <Chance><OnExit><Run Behavior='Patrol'/></OnExit></Chance>  -> 17 -> holds only instant nodes
            <Sequence Id='a'><Chance Id='a'/></Sequence>     -> 30 -> already used on line 3
            <Parameter Name='p' Type='Int'/><Set Variable='p' Value='1'/> -> 48 -> Direction="InOut"
            """)
    void oneSlipInATreeGivesOneLocatedErrorWithItsRemedy(String node, int column, String message) {
        assertThat(problemsInTree(node))
                .singleElement()
                .asString()
                .startsWith("f:3:" + column + ": error: ")
                .contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            <Tree Name='Soldier'><Chance/></Tree>                                     => already defined at soldier:2:3
            <Tree><Chance/></Tree>                                                    => needs Name
            <Tree Name='T' Blackboard='Solder'><Condition That='ammo > 0'/></Tree>    => did you mean 'Soldier'?
            <Chance/>                                                                 => move it into a <Tree>
            <Blackboard Name='B'><Variable Name='a' Type='Flaot'/></Blackboard>       => did you mean 'Float'?
            <Blackboard Name='B'><Variable Name='a b' Type='Int'/></Blackboard>       => use letters, digits and _
            <Blackboard Name='B'><Variable Name='a' Type='Int' Default='1.5'/></Blackboard> => not a whole number
            <Blackboard Name='B' Extends='B'/>                                        => in a circle: B -> B
            <Blackboard Name='B' Extends='Soldier'><Variable Name='ammo' Type='Bool'/></Blackboard> => another Type
            <Blackboard Name='B'><Variable Name='a' Type='Integer'/></Blackboard>     => use Int
            <Tree Name='T'><Condition When='ammo > 0' That='health > 0'/></Tree>      => add Blackboard="Soldier"
            <Test Name='t' Behavior='Patrol'><Entity Name='cop'/><Send Event='go' To='{entity("cpo")}'/></Test> => did you mean 'cop'?
            <Project Scenario='Night'/>                                               => no scenario 'Night'
            <Project Palettes='None'/><Tree Name='T'><Action Type='Idle'/></Tree>     => no action type 'Idle'
            <Test Name='t' Behavior='Patro'><Expect That='route == 1'/></Test>        => did you mean 'Patrol'?
            <Test Name='t' Behavior='Patrol'><Mock Type='Idel'/></Test>               => did you mean 'Idle'?
            <Test Name='t' Behavior='Patrol'><Mock Type='Idle' Returns='Sucess'/></Test> => did you mean 'Success'?
            <Test Name='t' Behavior='Patrol'><Mock Type='Look' Returns='Running'/></Test> => is instant
            <Test Name='t' Behavior='Patrol'><Expect/></Test>                         => expects nothing
            <Test Name='t' Behavior='Patrol'><Remove Entity='ghost'/></Test>          => no entity 'ghost'
            """)
    void oneSlipInADefinitionGivesOneError(String definitions, String message) {
        assertThat(problems(definitions))
                .singleElement()
                .asString()
                .startsWith("f:2:")
                .contains(": error: ", message);
    }

    @Test
    void everyProblemIsReportedInReadingOrder() {
        assertThat(problemsInTree("<Sequence>\n<Wait/>\n<Chance When='x' Probability='2'/>\n<Nod/></Sequence>"))
                .map(problem -> problem.replaceAll(": error.*", ""))
                .containsExactly("f:4:1", "f:5:15", "f:5:31", "f:6:1");
    }

    @Test
    void letterCaseForeignContentDraftsAndDisabledNodesAreFine() {
        Project project = project("""
                <wits xmlns:x="urn:x" x:by="me">
                  <TREE name="Guard" BLACKBOARD="Soldier">
                    <x:Note><Anything/></x:Note>
                    <draft><Wait/><Nonsense/></draft>
                    <parallel succeed="ANY" restart="TRUE">
                      <action type="moveto" to="{enemy}" x:colour="red"/>
                      <Wait Disabled="True" Duration="soon"/>
                    </parallel>
                  </TREE>
                  <Layout><Box Of="Guard"/></Layout>
                </wits>""");

        assertThat(project.problems()).isEmpty();
    }

    @Test
    void aProjectsOwnDeclarationWinsOverThePalettes() {
        assertThat(problems("<ActionType Name='moveto'/><Tree Name='T'><Action Type='MoveTo'/></Tree>"))
                .isEmpty();
    }

    @Test
    void aNewerVersionIsRefusedByName() {
        assertThat(project("<Wits Version='2'><Novelty/></Wits>").problems())
                .singleElement()
                .asString()
                .contains("version 2", "newer Wits");
    }

    @Test
    void whatABrokenFileDeclaresIsNotReportedMissingElsewhere() {
        Project project = project(
                "<Wits><Blackboard Name='Mind'><Variable Name='fear' Type='Int'></Wits>",
                "<Wits><Tree Name='T' Blackboard='Mind'><Condition That='fear > 1'/></Tree></Wits>");

        assertThat(project.problems()).singleElement().asString().contains("does not match <Variable>");
    }

    @ParameterizedTest
    @CsvSource(quoteCharacter = '`', textBlock = """
            Sequence, <Wait Duration='1s'/>,                                          true
            Sequence, <Action Type='Look'/>,                                          false
            Selector, <Sequence><Action Type='Idle'/></Sequence>,                     true
            Selector, <Action Type='Idle' When='ammo > 0'/>,                          false
            Selector, <Sequence><Condition That='true'/><Action Type='Idle'/></Sequence>, false
            """)
    void aReactiveShapeThatRestartsItsRunningChildIsAWarning(String tag, String first, boolean warned) {
        List<String> problems =
                problemsInTree("<%s Reactive='true'>%s<Action Type='Idle'/></%s>".formatted(tag, first, tag));

        assertThat(problems).hasSize(warned ? 1 : 0).allMatch(problem -> problem.contains(": warning: this reactive"));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '`', textBlock = """
            <WaitFor Event='nosie'/>                        -> 1
            <Send Event='Noise'/>                           -> 1
            <Send Event='alarm'/><WaitFor Event='alram'/>   -> 1
            <Send Event='noisy'/><WaitFor Event='noisy'/>   -> 0
            <Send Event='noise.a'/><WaitFor Event='dawn'/>  -> 0
            """)
    void anEventNameThatLooksMisspeltIsAWarning(String nodes, int warnings) {
        assertThat(problems("<EventType Name='noise'/><Tree Name='T'><Sequence>" + nodes + "</Sequence></Tree>"))
                .hasSize(warnings)
                .allMatch(problem -> problem.contains(": warning: ") && problem.contains("did you mean"));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '`', textBlock = """
            <Send Event='go' After='1s' Key='door'/><Cancel Key='dor'/>  -> did you mean 'door'?
            <Send Event='loot' key='gold'/><Cancel Key='gold'/>          -> no <Send> has the key 'gold'
            <Send Event='go' Key='door'/>                                -> add After
            <Send Event='loot' After='1s' key='gold'/>                   -> <Argument Name="key">
            <Send Event='go' After='1s' Key='door'/><Cancel Key='door'/> -> ``
            <Send Event='go' After='1s' Key='{self.name}'/><Cancel Key='ann'/> -> ``
            <Cancel Key='{self.name}'/>                                  -> ``
            """)
    void aKeyThatCanCancelNothingIsAWarning(String nodes, String warning) {
        assertThat(problems("<EventType Name='loot'><Parameter Name='key' Type='String'/></EventType>"
                        + "<Tree Name='T'><Sequence>" + nodes + "</Sequence></Tree>"))
                .hasSize(warning.isEmpty() ? 0 : 1)
                .allMatch(problem -> problem.contains(": warning: ") && problem.contains(warning));
    }

    private static String chain(int length, String callTemplate) {
        return IntStream.range(0, length)
                        .mapToObj(i ->
                                "<Tree Name='T" + i + "'>" + callTemplate.replace("NEXT", "T" + (i + 1)) + "</Tree>")
                        .collect(Collectors.joining("\n"))
                + "<Tree Name='T" + length + "'><Chance/></Tree>";
    }

    @Test
    void limitsAreRefusedByName() {
        String run = "<Run Behavior='NEXT'/>";

        assertThat(problems(chain(100, "<Sequence>" + run + run + "</Sequence>")))
                .singleElement()
                .asString()
                .contains("1,000,000 nodes");
        assertThat(problems(chain(256, run))).isEmpty();
        assertThat(problems(chain(257, run))).singleElement().asString().contains("calls are nested more than 256");
        assertThat(problems(chain(20, "<Invert>".repeat(60) + run + "</Invert>".repeat(60))))
                .singleElement()
                .asString()
                .contains("1,024 levels");
        for (String deep : List.of("(".repeat(9999), "!".repeat(9999), "true || ".repeat(9999))) {
            assertThat(problemsInTree("<Condition That='" + deep + "true'/>"))
                    .singleElement()
                    .asString()
                    .contains("nested more than 256");
        }
    }

    @Test
    void aNodeIsKnownByItsIdOrElseItsPath() {
        Element sequence = Document.of("f", """
                        <Wits><Tree Name="Guard"><sequence>
                          <Action Type="Idle"/><Wait Id="w1"/><Action Type="Idle"/>
                        </sequence></Tree></Wits>""")
                .root()
                .orElseThrow()
                .children()
                .get(0)
                .children()
                .get(0);

        assertThat(sequence.children().stream().map(new NodeIds()::keyOf))
                .containsExactly("Guard/Sequence/Idle", "Guard#w1", "Guard/Sequence/Idle[2]");
    }

    @Property(tries = 3000, seed = "1")
    void aDamagedFileGivesProblemsOfOneLineAndNeverThrows(@ForAll long seed) {
        StringBuilder text = new StringBuilder("""
                <?xml version="1.0"?><Wits Version="1"><!-- note -->
                  <EventType Name="hit"><Parameter Name="damage" Type="Float" Default="1" Min="0"/></EventType>
                  <Tree Name="Guard" Blackboard="Soldier"><Variable Name="job" Type="Behavior" Default="Patrol"/>
                    <Parallel Succeed="2"><Selector Reactive="true" While="health &lt; 30 ? true : enemy?.armour > 1">
                      <Action Type="MoveTo" To="{enemy.position * 2}"><Argument Name="Speed">{max(1, 2.5)}</Argument></Action>
                      <Run Behavior="Patrol" Route="north"><OnExit><Log Message="{event.damage} {'a'}"/></OnExit></Run>
                    </Selector><Send Event="hit" To="Team" damage="2"/><Set Variable="ammo" Value="1"/></Parallel>
                  </Tree>
                  <Test Name="t" Behavior="Guard"><Mock Type="*" Returns="Running"/><Entity Name="e" X="1" armour="2"/>
                    <Remove Entity="e"/><Expect Started="MoveTo" Speed="1"/></Test>
                </Wits>""");
        Random random = new Random(seed);
        String slips = "<>&\"'{}()./ =,;!-?1ax\n\u201C";
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(text.length());
            String typed = random.nextBoolean() ? "" : String.valueOf(slips.charAt(random.nextInt(slips.length())));
            text.replace(at, at + random.nextInt(4), typed);
        }

        assertThat(project(text.toString()).problems())
                .allSatisfy(
                        problem -> assertThat(problem.toString()).matches("f:\\d+:\\d+: (error|warning): .+[;?].*"));
    }
}
