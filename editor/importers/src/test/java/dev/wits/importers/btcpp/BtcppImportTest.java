package dev.wits.importers.btcpp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.importers.ImportFixture;
import dev.wits.schema.xml.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the trees of BehaviorTree.CPP do once they are imported. */
class BtcppImportTest extends ImportFixture {
    @TempDir
    Path scratch;

    private String importCpp(String nodes, String more) {
        return importText(file(nodes, more));
    }

    private static String file(String nodes, String more) {
        return "<root BTCPP_format='4' main_tree_to_execute='M'>\n<BehaviorTree ID='M'>" + nodes + "</BehaviorTree>"
                + more + "</root>";
    }

    private String importWithIncludes(String includes) throws IOException {
        return importFile(Files.writeString(scratch.resolve("source.txt"), file("<B/>", includes)), "Main");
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
    void scriptsAndConditionsMeanWhatTheyDid(String nodes, String truths) {
        importCpp("<Sequence>" + nodes + "</Sequence>", "");

        expect("<Tick/><Expect Status='Success' That=\"" + truths.replace(";", "&amp;&amp;") + "\"/>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            a:=0.1; a+=0.2                      # a == 0.3 && !(a != 0.3) && a != 0.30001 && a > 0.3
            a:=2147483647; a+=1                 # a == 2147483648
            a:=100000; b:=a*a; c:=-a*a; a+=a    # b == 10000000000 && c == -b && a == 200000
            a:=0xFFFFFFFFF; b:=007              # a == 68719476735 && b == 7
            a:=3; a*=2; b:=a+1; c:=1.5          # 'n'..a == 'n6' && 'n'..b == 'n7.000000' && c..'' == '1.500000'
            a:=true; b:=1<2                     # 'n'..a == 'n1' && 'n'..b == 'n1.000000' && a == 1 && a != 2
            a:='n'..1+2                         # a == 'n3.000000'
            a:='10'; b:='9'                     # a < b && a > 9 && a + b == '109' && a == 10.0
            a:=1; a='5'; a+=1                   # a == 6 && a == '6.0'
            a:='007'; b:=1; b=a; c:=a           # b == 7 && c == '007'
            a:='false'; b:=a ? 1 : 2            # b == 1 && a == 0 && a == false
            a:='x'; b:=a; c:=b+b; d:=c+c        # d == 'xxxx'
            """)
    void scriptsConvertAndReckonAsTheLibraryDoes(String script, String truth) {
        String problems = importCpp(
                "<Sequence><Script code=\"" + script + "\"/><ScriptCondition code=\"" + truth + "\"/></Sequence>", "");

        assertThat(problems).doesNotContain("cannot be translated");
        expect("<Tick/><Expect Status='Success'/>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            4 | <SetBlackboard output_key="k" value="1.0"/>                                            | 2   | 1     | 2
            3 | <SetBlackboard output_key="k" value="1.0"/>                                            | 1   | 1.0   | 2
            4 | <SetBlackboard output_key="k" value="x"/><SetBlackboard output_key="k" value="02"/>    | x   | 2     | 2
            4 | <SetBlackboard output_key="k" value="x"/>                                              | 0   | y     | 3
            4 | <SetBlackboard output_key="k" value="true"/>                                           | 1   | true  | 2
            4 | <Script code="k:=true"/>                                                               | true | 1    | 2
            4 | <Script code="k:=0.1+0.2"/>                                                            | 0.3 | 1     | 1
            4 | <Script code="k:=2; j:='2.0'; i:='x'"/>                                                | {i} | {j}   | 2
            4 | <Script code="k:='y'; j:='y'; i:='x'"/>                                                | {i} | {j}   | 2
            """)
    void aSwitchComparesTextAndInVersion4TheNumbersThatItSpells(
            int version, String setUp, String first, String second, int taken) {
        importText("""
                <root BTCPP_format='%s'><BehaviorTree ID='M'><Sequence>%s
                  <Switch2 variable='{k}' case_1='%s' case_2='%s'><Go n='1'/><Go n='2'/><Go n='3'/></Switch2>
                </Sequence></BehaviorTree></root>""".formatted(version, setUp, first, second));

        expect("<Mock Type='Go' Returns='Success'/><Tick/><Expect Started='Go' n='" + taken + "'/>");
    }

    @Test
    void aPortKeepsTheTypeThatItsModelStates() {
        importCpp("""
                <Sequence>
                  <SetBlackboard output_key="k" value="01"/><Script code="n:=3; n*=2; x:=0.5"/>
                  <Go text="{k}" whole="{k}" flag="{k}"/><Tell text="{x}" whole="{n}" rounded="2.9"/>
                </Sequence>""", """
                <TreeNodesModel>
                  <Action ID="Go"><input_port name="text" type="std::string"/><input_port name="whole" type="int"/><input_port name="flag" type="double"/></Action>
                  <Action ID="Tell"><input_port name="text" type="std::string"/><input_port name="whole" type="int"/><input_port name="rounded" type="int"/></Action>
                </TreeNodesModel>""");

        assertThat(written()).doesNotContain("Name=\"whole\" Type=\"Float", "Name=\"whole\" Type=\"String");
        expect("""
                <Mock Type='*' Returns='Success'/><Tick/><Expect Started='Go' text='01' whole='1' flag='1'/>
                <Expect Started='Tell' text='0.500000' whole='6' rounded='2'/>""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                   | other   | 5
            _autoremap="true"                    | word    | 1
            _autoremap="true" word="" count="2"  | ``      | 2
            word="007" count=""                  | 007     | 0
            word="{=}" count="{=}"               | word    | 1
            """)
    void aSubtreesDefaultsApplyOnlyToWhatIsNeitherGivenNorShared(String given, String word, int count) {
        importCpp(
                "<Sequence><Script code=\"word:='word'; other:='other'; count:=1\"/><SubTree ID='S' " + given
                        + "/></Sequence>",
                """
                <BehaviorTree ID="S"><Say text="{word}" times="{count}"/></BehaviorTree>
                <TreeNodesModel>
                  <SubTree ID="S"><input_port name="word" default="{other}"/><input_port name="count" default="5"/></SubTree>
                </TreeNodesModel>""");

        expect("<Mock Type='Say' Returns='Success'/><Tick/><Expect Started='Say' text='" + word + "' times='" + count
                + "'/>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <Repeat num_cycles="-2"><AlwaysFailure/></Repeat>                                        | Success
            <RetryUntilSuccessful num_attempts="{zero}"><AlwaysSuccess/></RetryUntilSuccessful>      | Failure
            <Timeout msec="0"><Sleep msec="9000"/></Timeout>                                         | Running
            <Timeout msec="{long}"><Sequence><Script code="long:=1"/><Sleep msec="9000"/></Sequence></Timeout> | Running
            <Parallel success_count="{zero}"><Sleep msec="9000"/></Parallel>                         | Success
            <Precondition if="zero" else="RUNNING"><AlwaysFailure/></Precondition>                   | Running
            """)
    void countsAndTimesOfZeroOrLessMeanWhatTheyDid(String node, String status) {
        importCpp("<Sequence><Script code='zero:=0; long:=9000'/>" + node + "</Sequence>", "");

        expect("<Tick Count='3'/><Expect Status='" + status + "'/>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            <ScriptCondition code="1 || 0 && 0"/>                                  # add brackets
            <Script code="a:=1; b:=1/a"/>                                          # division by zero
            <Script code="a:=7; a/=2"/>                                            # both integers and doubles
            <Script code="a:=7; a:='x'"/>                                          # both numbers and text
            <SetBlackboard output_key="{a}" value="1"/>                            # whose name a holds
            <Switch2 variable="{a}" case_1="0" case_2="1"><A/><B/><C/></Switch2>   # until its variable is set
            <LoopInt queue="{q}" value="{a}"><A/></LoopInt>                        # uses up a queue.*have the game provide LoopInt
            <LoopInt queue="1;x" value="{a}"><A/></LoopInt>                        # is not an Int
            <LoopInt queue="1;2" value="{a}"><A/></LoopInt>                        # pauses after each item
            <Script code="a:=9007199254740993"/>                                   # is too large
            <SetBlackboard output_key="a"/>                                        # it has no value
            <Repeat><A/></Repeat>                                                  # it has no num_cycles
            <Mine><A _skipIf="true"/></Mine>                                       # counts as a success
            """)
    void whatDiffersGetsAWarningAtItsLine(String node, String warning) {
        assertThat(importCpp("\n" + node, "")).containsPattern("source.txt:3:1: warning: .*" + warning);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            LoopInt    # queue="1;-2;3;"                   # Success # >1,-2,3,
            LoopDouble # queue="1;2.5" if_empty="FAILURE"  # Failure # >1.000000,2.500000,
            LoopString # queue="a b;c"                     # Success # >a b,c,
            LoopString # queue="a, b;; c"                  # Success # >a, b,, c,
            LoopBool   # queue="true;0"                    # Success # >1,0,
            LoopInt    # queue="" if_empty="SKIPPED"       # Success # >
            """)
    void aLoopOverAQueueThatIsWrittenOutBecomesAForEach(String loop, String ports, String status, String seen) {
        importCpp(
                "<Sequence><Script code=\"seen := '>'\"/><%s %s value='{v}'><Script code=\"seen := seen .. v .. ','\"/></%s></Sequence>"
                        .formatted(loop, ports, loop),
                "");

        assertThat(written()).contains("<ForEach");
        expect("<Tick/><Expect Status='" + status + "' That=\"seen == '" + seen + "'\"/>");
    }

    @Test
    void aLoopThatEndsAsSkippedIsPassedOverAndItsKeyMayAlsoHoldText() {
        importCpp("""
                <Fallback>
                  <LoopInt queue="1;2" value="{v}" if_empty="SKIPPED"><A _skipIf="true"/></LoopInt>
                  <Script code="last := v; v := 'none'"/>
                </Fallback>""", "");

        expect("<Tick/><Expect Status='Success' That=\"last == '2' &amp;&amp; v == 'none'\"/>");
    }

    @Test
    void aScriptWhoseTranslationWouldKeepDoublingIsLeftToTheGame() {
        String code = "0 == (".repeat(50) + "a" + ") == 0".repeat(50);

        assertThat(importCpp("<ScriptCondition code='" + code + "'/>", "")).contains("since it is too long");
    }

    @Test
    void conditionsThatNeverTakeEffectAddNothing() {
        importCpp("<Go _skipIf='false' _while='true' _failureIf='0' _successIf=' false ' _post=''/>", "");

        assertThat(written()).containsIgnoringWhitespaces("<Tree Name=\"Main\"><Action Type=\"Go\"/></Tree>");
    }

    @Test
    void theLastTreeWithAnIdWinsAndAFileThatIsIncludedAgainIsLater() throws IOException {
        for (String file : List.of("one", "two")) {
            Files.writeString(
                    scratch.resolve(file + ".xml"),
                    "<root><BehaviorTree ID='B'><Go from='" + file
                            + "'/></BehaviorTree><BehaviorTree ID='M'><AlwaysFailure/></BehaviorTree></root>");
        }

        importWithIncludes("<include path='one.xml'/><include path='two.xml'/><include path='one.xml'/>");

        expect("<Mock Type='Go' Returns='Success'/><Tick/><Expect Started='Go' from='one'/>");
    }

    @Test
    void aFileThatCouldBeOfEitherVersionIsTakenForVersion3WithAWarning() {
        String problems = importText("""
                <root><BehaviorTree ID="M"><Sequence><SetBlackboard output_key="k" value="x"/><SubTree ID="S" p="k"/></Sequence></BehaviorTree>
                <BehaviorTree ID="S"><Say text="{p}"/></BehaviorTree></root>""");

        assertThat(problems).contains("as in version 3, p is taken to name a key");
        expect("<Mock Type='Say' Returns='Success'/><Tick/><Expect Started='Say' text='x'/>");
    }

    @Test
    void aTypeSpreadsAlongAChainOfCopies() {
        String copies = IntStream.range(0, 3000)
                .mapToObj(i -> "<Script code='v" + i + ":=v" + (i + 1) + "'/>")
                .collect(Collectors.joining());

        importCpp("<Sequence>" + copies + "<Script code='v3000:=1.5'/></Sequence>", "");

        assertThat(written()).contains("Name=\"v0\" Type=\"Float\"");
    }

    @Test
    void runOnceRunsOnce() {
        importCpp("<RunOnce><Script code='a += 1'/></RunOnce>", "");

        expect("<Tick Count='3'/><Expect Status='Success' That='a == 1'/>");
    }

    @Test
    void aKeyThatHoldsMinusOneMeansForEver() {
        importCpp("<Sequence><Script code='n:=-1'/><Repeat num_cycles='{n}'><AlwaysSuccess/></Repeat></Sequence>", "");

        expect("<Tick Count='3'/><Expect Status='Running'/>");
    }

    @Test
    void portsGetWhatWasWritten() {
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
    void aSubtreeSeesOnlyWhatIsMappedToIt() {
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
    void theFilesOwnNodeWinsOverABuiltIn() {
        importCpp(
                "<Sequence><Sleep msec='5' id='7'/><Wait seconds='1.5'/></Sequence>",
                "<TreeNodesModel><Action ID='Sleep'><input_port name='msec' type='unsigned'>How long</input_port></Action></TreeNodesModel>");

        assertThat(written())
                .contains("<Parameter Name=\"msec\" Type=\"Int\" Help=\"How long\"/>", "<Argument Name=\"id\">7<");
        expect(
                "<Mock Type='*' Returns='Success'/><Tick/><Expect Started='Wait' seconds='1.5'/><Expect Started='Sleep' msec='5'/>");
    }

    @Test
    void whatCannotBeTranslatedIsLeftToTheGameWithAWarningAtItsLine() {
        String problems = importCpp(
                "<Sequence>\n<!-- Bits -- and all -->\n<Script code='a := 1 & 2'/>\n<LoopInt _odd='1'><Go _while='a | 4'/></LoopInt></Sequence>",
                "");

        assertThat(problems)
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

        String problems = importWithIncludes("<include path='./other.xml'/><include path='other.xml'/>");

        assertThat(problems).doesNotContain("warning");
        assertThat(written()).contains("<Run Behavior=\"B\"/>", "<Tree Name=\"B\">");
    }

    @Test
    void nodesThatHaveTooManyParametersBetweenThemAreRefused() {
        String uses =
                IntStream.range(0, 4000).mapToObj(i -> "<Go p" + i + "='1'/>").collect(Collectors.joining());

        assertThat(importCpp("<Sequence>" + uses + "</Sequence>", ""))
                .contains("source.txt:2:", "more than 5,000,000 parameters");
    }

    @Test
    void anIntegerThatAFloatWouldRoundStaysText() {
        importCpp(
                "<Sequence><SetBlackboard output_key='k' value='9007199254740993'/><Go a='{k}' b='9007199254740995'/></Sequence>",
                "");

        assertThat(written())
                .contains("Name=\"k\" Type=\"String\"", "Name=\"b\" Type=\"String\"", "'9007199254740993'");
    }

    @Test
    void aDecoratorThatTheProjectDeclaresIsUsedAsItIs() {
        neighbours.add(
                Document.of(
                        "palette.wits.xml",
                        "<Wits><ControlType Name='Rate' Children='One'><Parameter Name='hz' Type='Float'/></ControlType></Wits>"));

        assertThat(importCpp("<Rate hz='1.0'><Go/></Rate>", "")).isEmpty();

        assertThat(written()).contains("<Control Type=\"Rate\"").doesNotContain("<ControlType");
    }

    @Test
    void aPortThatIsWrittenToNamesItsVariableWithoutBraces() {
        importCpp(
                "<Look near='{spot}' found='{spot}'/>",
                "<TreeNodesModel><Action ID='Look'><input_port name='near'/><output_port name='found'/></Action></TreeNodesModel>");

        assertThat(written()).contains("near=\"{spot}\"", "found=\"spot\"");
    }
}
