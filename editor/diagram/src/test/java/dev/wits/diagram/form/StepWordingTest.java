package dev.wits.diagram.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StepWordingTest {
    private static Element test(String attributes, String steps) {
        return Document.of("a", "<Wits><Test " + attributes + ">" + steps + "</Test></Wits>")
                .root()
                .orElseThrow()
                .children()
                .get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <Tick/>                                           | Tick once
            <tick count='3'/>                                 | Tick 3 times
            <Advance Duration='250ms'/>                       | Let 250 ms pass
            <Mock Type='Walk' Returns='Running false'/>       | Let Walk keep running, then fail
            <Mock Type='*'/>                                  | Let everything else succeed
            <Entity Name='foe' Side='Red' X='5' health='10'/> | Place foe with side Red, x 5 and health 10
            <Entity Name='self' health='40'/>                 | Give self health 40
            <Remove Entity='foe'/>                            | Remove foe
            <Marker Name='cover' X='-3'/>                     | Put a marker cover at -3, 0
            <Set Variable='health'/>                          | Set health to …
            <Send Event='hit' To='{foe}'><Argument Name='to'>2</Argument></Send> | Send hit to foe with to 2
            <Send Event='shut' After='2s' Key='door'/>        | Send shut after 2s, key door
            <Cancel Key='door'/>                              | Cancel the delayed events with key door
            <SaveAndRestore/>                                 | Save the agent, and go on with a restored one
            <Expect Trace='abort:Walk'/>                      | Expect Walk to be aborted
            <Expect Trace='start:A tick:A success:A start:B'/> | Expect A to start, tick and succeed, then B to start
            <Expect Trace='' Sent=''/>                        | Expect no action to have run, and no event to be sent
            <Expect Trace='Walk'/>                            | Expect Walk to …
            <Expect States='A, B' Status='Running'/>          | Expect the result to be Running, and the states to be A and B
            <Expect Chosen='Hide' Option='Run' Score='0.5'/>  | Expect Hide to be chosen, and Run to score 0.5
            <Expect Started='Flee' Speed='{4 + 1}'/>          | Expect Flee to have started with Speed 4 + 1
            <Expect That='health > 3'/>                       | Expect that health > 3
            <Expect/>                                         | Expect …
            """)
    void aStepReadsAsASentence(String step, String words) {
        assertThat(StepWording.of(test("", step).children().get(0))).hasToString(words);
    }

    @Test
    void everyAttributeOfEveryStepIsTold() {
        for (FormSection steps : FormSection.allOf(Definitions.TEST)) {
            List<String> names =
                    steps.part().attributes().stream().map(AttributeType::name).toList();
            String attributes =
                    names.stream().map(name -> " " + name + "='(" + name + ")'").collect(Collectors.joining());
            String words = StepWording.of(test("", "<" + steps.part().name() + attributes + "/>")
                            .children()
                            .get(0))
                    .toString();

            names.forEach(name -> assertThat(words).contains("(" + name + ")"));
        }
    }

    @Test
    void theSetupNamesWhatRunsAndWhatIsGivenToIt() {
        assertThat(StepWording.setupOf(test("Name='t' Archetype='Grunt' Variant='Hard' Route='yard' Seed='4'", "")))
                .hasToString("Runs Grunt in the variant Hard with Route yard, from seed 4");
    }
}
