package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the trees of BehaviorTree.CPP, gdx-ai and behavior3 do once they are imported. */
class TreeImportTest {
    @TempDir
    Path scratch;

    private Wits importText(String text) throws IOException {
        return Wits.call(
                "import",
                Files.writeString(scratch.resolve("source.txt"), text),
                "--out",
                scratch.resolve("ai"),
                "--name",
                "Main");
    }

    private Wits importCpp(String nodes, String more) throws IOException {
        return importText("<root BTCPP_format='4' main_tree_to_execute='M'>\n<BehaviorTree ID='M'>" + nodes
                + "</BehaviorTree>" + more + "</root>");
    }

    private String written() throws IOException {
        return Files.readString(scratch.resolve("ai/Main.wits.xml"));
    }

    private void expect(String steps) throws IOException {
        Files.writeString(
                scratch.resolve("ai/test.wits.xml"),
                "<Wits><Test Name='t' Behavior='Main'>" + steps + "</Test></Wits>");
        assertThat(Wits.call("test", scratch.resolve("ai")).out()).as(written()).contains("1 passed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <Script code="a:=7; a/=2; b:=a>3 && a<4 ? 0x10 : -1; c:='x'..'y'; n:=(1<b<20)+1"/>                         | a == 3.5 ; b == 16 ; c == 'xy' ; n == 2
            <Script code="a:=0"/><Script code="a:=1" _skipIf="!a"/><Script code="b:=2"/>                             | a == 0 ; b == 2
            <Fallback><Script code="a:=1" _while="false"/><Script code="a:=2"/></Fallback>                           | a == 2
            <AlwaysFailure _successIf="1==1" _onSuccess="a:=1" _onFailure="a:=2" _post="b:=a+1"/>                    | a == 1 ; b == 2
            <Inverter><AlwaysSuccess _failureIf="true" _onSuccess="a:=1" _onFailure="a:=2"/></Inverter>              | a == 2
            <Parallel success_count="1"><Sleep msec="900" _onHalted="a:=1"/><AlwaysSuccess _onHalted="b:=1"/></Parallel> | a == 1 ; b == 0
            <Inverter><IfThenElse><AlwaysSuccess/><AlwaysFailure/><Script code="a:=1"/></IfThenElse></Inverter>      | a == 0
            <SetBlackboard output_key="k" value="b"/><Switch2 variable="{k}" case_1="1" case_2="b"><Script code="a:=1"/><Script code="a:=2"/><Script code="a:=3"/></Switch2> | a == 2
            <Precondition if="false" else="SUCCESS"><Script code="a:=1"/></Precondition>                             | a == 0
            """)
    void scriptsAndConditionsMeanWhatTheyDid(String nodes, String truths) throws IOException {
        assertThat(importCpp("<Sequence>" + nodes + "</Sequence>", "").code()).isZero();

        expect("<Tick/><Expect Status='Success' That=\"" + truths.replace(";", "&amp;&amp;") + "\"/>");
    }

    @Test
    void runOnceRunsOnce() throws IOException {
        importCpp("<RunOnce><Script code='a += 1'/></RunOnce>", "");

        expect("<Tick Count='3'/><Expect Status='Success' That='a == 1'/>");
    }

    @Test
    void aKeyThatHoldsMinusOneMeansForEver() throws IOException {
        importCpp("<Sequence><Script code='n:=-1'/><Repeat num_cycles='{n}'><AlwaysSuccess/></Repeat></Sequence>", "");

        expect("<Tick Count='3'/><Expect Status='Running'/>");
    }

    @Test
    void portsGetWhatWasWritten() throws IOException {
        importCpp(
                """
                <Sequence>
                  <Script code="s:='x'; n:=1"/><Print it="{s}"/><Print it="{n}"/><Script code="n+=1"/>
                  <Say words="" speed="1.5f" code="007"/>
                  <Switch2 variable="{n}" case_1="IDLE" case_2="2"><AlwaysFailure/><AlwaysSuccess/><AlwaysFailure/></Switch2>
                </Sequence>""",
                "<TreeNodesModel><Action ID='Say'><input_port name='words' default='hi'/><input_port name='speed' type='double'/></Action></TreeNodesModel>");

        assertThat(written()).contains("words=\"\" speed=\"1.5\"", "Name=\"code\" Type=\"String\"");
        expect(
                "<Mock Type='*' Returns='Success'/><Tick/><Expect Status='Success' That='n == 2'/><Expect Started='Say' words=''/>");
    }

    @Test
    void anImportNeitherBreaksNorConfusesWhatTheProjectHas() throws IOException {
        Path project = scratch.resolve("ai");
        Wits.call("new", project);
        Path first = Files.writeString(scratch.resolve("first.tree"), "import a:\"x.Attack\"\nsequence\n  a\n  beep");
        Wits.call("import", first, "--out", project);

        Wits result = importText("import a:\"x.Avoid\"\nsequence\n  a\n  beep\n  MoveTo goal:1\n  near.Hit\n  far.Hit");

        assertThat(result.out())
                .contains("is called a2", "is called MoveTo2", "is called Hit2")
                .doesNotContain("beep");
        assertThat(Wits.call("check", project).out()).contains("no problems");
    }

    @Test
    void aSubtreeSeesOnlyWhatIsMappedToIt() throws IOException {
        importCpp("""
                <Sequence>
                  <Script code="x:=1; hidden:=5; sum:=0"/>
                  <SubTree ID="Add" from="{x}" step="10" to="{sum}"/><SubTree ID="Add" from="{sum}" step="100" to="{x}"/>
                  <SubTree ID="Shared" _autoremap="true"/>
                </Sequence>""", """
                <BehaviorTree ID="Add"><Script code="hidden:=0; to:=from+step; step:=0; @calls+=1"/></BehaviorTree>
                <BehaviorTree ID="Shared"><Script code="hidden+=1"/></BehaviorTree>""");

        expect("<Tick/><Expect That='sum == 11 &amp;&amp; x == 111 &amp;&amp; hidden == 6 &amp;&amp; calls == 2'/>");
    }

    @Test
    void theFilesOwnNodeWinsOverABuiltIn() throws IOException {
        importCpp(
                "<Sequence><Sleep msec='5' id='7'/><Wait seconds='1.5'/></Sequence>",
                "<TreeNodesModel><Action ID='Sleep'><input_port name='msec' type='unsigned'>How long</input_port></Action></TreeNodesModel>");

        assertThat(written())
                .contains("<Parameter Name=\"msec\" Type=\"Int\" Help=\"How long\"/>", "<Argument Name=\"id\">7<");
        expect(
                "<Mock Type='*' Returns='Success'/><Tick/><Expect Started='Wait' seconds='1.5'/><Expect Started='Sleep' msec='5'/>");
    }

    @Test
    void whatCannotBeTranslatedIsLeftToTheGameWithAWarningAtItsLine() throws IOException {
        Wits result = importCpp(
                "<Sequence>\n<!-- Bits -- and all -->\n<Script code='a := 1 & 2'/>\n<LoopInt _odd='1'><Go _while='a | 4'/></LoopInt></Sequence>",
                "");

        assertThat(result.out())
                .contains(
                        "source.txt:4:1: warning: <Script>: 'a := 1 & 2' cannot be translated",
                        ":5:1: warning: <LoopInt>",
                        "_odd");
        assertThat(written())
                .contains(
                        "<Comment>Bits -- and all</Comment>",
                        "code=\"a := 1 &amp; 2\"",
                        "<ControlType Name=\"LoopInt\"",
                        "code=\"a | 4\"");
    }

    @Test
    void includesThatGoRoundAreReadOnce() throws IOException {
        Files.writeString(
                scratch.resolve("other.xml"),
                "<root><include path='source.txt'/><BehaviorTree ID='B'><Go/></BehaviorTree></root>");

        Wits result = importCpp("<B/>", "<include path='./other.xml'/><include path='other.xml'/>");

        assertThat(result.out()).doesNotContain("warning");
        assertThat(written()).contains("<Run Behavior=\"B\"/>", "<Tree Name=\"B\">");
    }

    @Test
    void behavior3KeepsItsNotesAndItsLooseNodes() throws IOException {
        Wits result = importText("""
                {"root": "a", "custom_nodes": [{"name": "Wait", "category": "action", "properties": {"turns": 1}}], "nodes": {
                  "a": {"name": "Limiter", "properties": {"maxLoop": 2}, "child": "b", "description": "Twice only"},
                  "b": {"name": "Wait", "title": "Wait <turns>", "properties": {"turns": 3}},
                  "c": {"name": "Failer"}}}""");

        assertThat(result.out()).contains("source.txt:4:8: warning: Failer: nothing leads to this");
        assertThat(written()).contains("<Comment>Twice only</Comment>", "Name=\"Wait 3\"", "<Draft>");
        expect(
                "<Mock Type='Wait' Returns='Success'/><Tick Count='2'/><Expect Status='Success' Started='Wait' turns='3'/><Tick/><Expect Status='Failure'/>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            root/  sequence/    bark times:two                                    | 3:16: error: a value is
            sequence/  invert/  bark                                              | 2:3: error: invert: this needs a task
            sequence/  bark/bark                                                  | 3:1: error: bark: a tree has one top task
            root/  wait seconds:"zipf,1"                                          | 2:3: error: wait: seconds needs a number
            {"root": "a", "nodes": {"a": {"name": "Inverter", "child": "a"}}}     | 1:60: error: 'a': this node is the child of two
            {"root": "a", "nodes": {"a": }}                                       | 1:30: error: JSON needs a value
            <root><BehaviorTree ID="A">/<SubTree ID="A"></SubTree></BehaviorTree></root> | 2:1: error
            <root><BehaviorTree ID="A">/<Sequence></BehaviorTree></root>          | source.txt:2:
            """)
    void aBrokenFileIsRefusedAtThePlace(String text, String why) throws IOException {
        Wits result = importText(text.replaceAll("(?<!<)/", "\n"));

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out()).contains(why);
        assertThat(scratch.resolve("ai")).doesNotExist();
    }
}
