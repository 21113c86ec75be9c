package dev.wits.diagram.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.TreeNodes;
import org.junit.jupiter.api.Test;

class IconTest {
    @Test
    void everyIconThatTheCatalogueNamesExists() {
        assertThat(Definitions.EVERY_ELEMENT)
                .allSatisfy(type ->
                        assertThat(Icon.of(type).symbol().getDescription()).endsWith("-" + type.icon()));
    }

    @Test
    void noNodeIsToldFromAnotherByColourAlone() {
        assertThat(TreeNodes.ALL.stream().map(type -> Icon.of(type).symbol())).doesNotHaveDuplicates();
    }
}
