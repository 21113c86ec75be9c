package dev.wits.diagram.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.List;
import org.junit.jupiter.api.Test;

class InheritedValueTest {
    private static List<String> inheritedByLast(String definitions) {
        Document file = Document.of("a", "<Wits>" + definitions + "</Wits>");
        List<Element> all = file.root().orElseThrow().children();
        Declarations declarations =
                Project.check(List.of(file), Document.of("palette", "<Wits/>")).declarations();
        return InheritedValue.allOf(all.get(all.size() - 1), declarations).stream()
                .map(it -> String.join("|", it.name(), it.kind(), it.value(), it.from())
                        + (it.overridden() ? "|overridden" : ""))
                .toList();
    }

    @Test
    void aBlackboardInheritsThroughEveryLevel() {
        assertThat(inheritedByLast("""
                <Blackboard Name='A'><Variable Name='health' Type='Float' Default='9'/></Blackboard>
                <Blackboard Name='B' Extends='A'><Variable Name='alarm' Type='Bool' Scope='Team'/></Blackboard>
                <Blackboard Name='C' Extends='B'><Variable Name='own' Type='Int'/></Blackboard>""")).containsExactly("health|Float|9|A", "alarm|Bool, team||B");
    }

    @Test
    void anArchetypeOverridesWhatItSetsAfreshButNotWhatItBuildsOn() {
        assertThat(inheritedByLast("""
                <Archetype Name='Grunt' Behavior='Guard' Route='yard' Range='5'>
                  <Set Variable='health' Value='80'/><Set Variable='ammo' Value='6'/>
                  <Variant Name='Hard'><Set Variable='health' Value='health * 2'/></Variant>
                </Archetype>
                <Archetype Name='Elite' Extends='Grunt' Range='7'>
                  <Set Variable='health' Value='120'/><Set Variable='ammo' Value='ammo + 1'/>
                </Archetype>"""))
                .containsExactly(
                        "Behaviour||Guard|Grunt",
                        "Route|argument|yard|Grunt",
                        "Range|argument|5|Grunt|overridden",
                        "health|starting value|80|Grunt|overridden",
                        "ammo|starting value|6|Grunt",
                        "health|starting value in Hard|health * 2|Grunt");
    }

    @Test
    void aVariantLeavesAnArgumentAsTheSameVariantAboveItOrElseItsArchetypeHasIt() {
        Document file = Document.of("a", """
                <Wits>
                  <Archetype Name='Grunt' Range='5' Pause='1s'><Variant Name='Hard' Pause='0s'/></Archetype>
                  <Archetype Name='Elite' Extends='Grunt' Range='7' Pause='2s'><Variant Name='Hard'/></Archetype>
                </Wits>""");
        Declarations declarations =
                Project.check(List.of(file), Document.of("palette", "<Wits/>")).declarations();
        Element hardElite =
                file.root().orElseThrow().children().get(1).children().get(0);

        assertThat(InheritedValue.valueOf("Range", hardElite, declarations).map(InheritedValue::value))
                .contains("7");
        assertThat(InheritedValue.valueOf("Pause", hardElite, declarations).map(InheritedValue::value))
                .contains("0s");
        assertThat(InheritedValue.valueOf("Route", hardElite, declarations)).isEmpty();
    }

    @Test
    void nothingIsInheritedFromItselfOrFromWhatIsMissing() {
        assertThat(inheritedByLast("<Archetype Name='A' Extends='A' Range='1'/>"))
                .isEmpty();
        assertThat(inheritedByLast("<Blackboard Name='A' Extends='A'><Variable Name='x' Type='Int'/></Blackboard>"))
                .isEmpty();
        assertThat(inheritedByLast("<Blackboard Name='A' Extends='Gone'/>")).isEmpty();
    }
}
