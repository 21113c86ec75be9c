package dev.wits.cli.product;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.sandbox.Sandbox;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.scenario.KitCheck;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The slips that newcomers make with the kit's real palette. */
class KitCheckTest {
    private static final Document PALETTE = Document.of("palette", Sandbox.palette());

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        <Action Type='OfferSlots' Activity='a' Needs='x, y' Amounts='1'/>    | error: Needs and Amounts differ
        <Action Type='OfferSlots' Activity='a' Needs='x'/>                   | error: Needs and Amounts differ
        <Action Type='OfferSlots' Activity='a' Needs='x' Amounts='{[1.5]}'/> |
        <Action Type='OfferSlots' Activity='a' Needs='x, x' Amounts='1, 2'/> | error: Needs has a need twice
        <Action Type='OfferSlots' Activity='a' At='1, 0; 1, 0, 0'/>          | error: At has a place twice
        <Action Type='OfferSlots' Activity=''/>                              | error: Activity is empty
        <Action Type='OfferSlots' Activity='a' At='1,0, 2,0'/>               | or 1,0; 2,0 for separate positions
        <Action Type='OfferSlots' Activity='a' At='1, 0, 2, 0'/>             | put ; between positions
        <Action Type='RoleScores' Slot='a' Roles='x' Scores='1, 2'/>         | error: Roles and Scores differ
        <Action Type='Formation' Slots='a' Penalties='1, 2'/>                | error: there are more Penalties
        <Action Type='Formation' Penalties='1, 2'/>                          |
        <Control Type='UseSlot' What='bench'>JOB</Control>                   | {entity('bench')}
        <Control Type='UseSlot' Need='enrgy'>JOB</Control>                   | warning: no file offers the need 'enrgy'; did you mean 'energy'?
        <Control Type='UseSlot' Need='thirst'>JOB</Control>                  |
        <Condition That="offer(self, 'Energy') > 0"/>                        | did you mean 'energy'?
        <Control Type='UseSlot'><Resumable>JOB</Resumable></Control>         |
        <Resumable><Control Type='UseSlot'>JOB</Control></Resumable>         |
        <Action Type='UseSlot'/>                                             | write <Control Type="UseSlot">
        <Run Behavior='{slotBehavior}'/>                                     | write slotBehavior()
        <Run Behavior='{Sit}'/>                                              | for the behaviour, write 'Sit'
        <Run Behavior='{slotBehavior()}' Price='2'/>                         | or name the behaviour in place of slotBehavior()
        <Variable Name='j' Type='String'/><Run Behavior='{j}'/>              | declare what holds it with Type="Behavior"
        """)
    void aSlipIsReportedOnItsLine(String node, String expected) {
        String file = """
                <Wits><Tree Name='T'>
                %s
                </Tree><Tree Name='Sit'><Sequence/></Tree><Tree Name='Drink'><Parameter Name='Price' Type='Int'/><Sequence/></Tree>
                <Tree Name='Bar'><Action Type='OfferSlots' Activity='drink' Behavior='Drink'/></Tree>
                <Tree Name='Bench'><Action Type='OfferSlots' Activity='sit' Behavior='Sit' Needs='energy' Amounts='4'/></Tree></Wits>""".formatted(node.replace("JOB", "<Run Behavior='{slotBehavior()}'/>"));
        Project project = Project.check(List.of(Document.of("t", file)), PALETTE);
        List<String> found = Stream.concat(project.problems().stream(), KitCheck.findings(project).stream())
                .map(Object::toString)
                .toList();

        if (expected == null) {
            assertThat(found).isEmpty();
        } else {
            assertThat(found).singleElement().asString().startsWith("t:2:").contains(expected);
        }
    }
}
