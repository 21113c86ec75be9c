package dev.wits.workspace.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaletteEntryTest {
    @ParameterizedTest
    @CsvSource({"slotBehavior, true", "somethingElse, false"})
    void useSlotComesWithItsRunIfItIsTheKits(String function, boolean hasRun) {
        String palette = "<Wits><ControlType Name='UseSlot' Children='One'/><FunctionType Name='" + function
                + "' Type='Behavior'/></Wits>";

        assertThat(PaletteEntry.allOf(Project.check(List.of(), Document.of("palette.wits.xml", palette))
                        .declarations()))
                .filteredOn(entry -> entry.name().equals("UseSlot"))
                .singleElement()
                .matches(entry -> entry.template().xml().contains("<Run Behavior=\"{slotBehavior()}\"/>") == hasRun);
    }
}
