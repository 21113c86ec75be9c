package dev.wits.workspace.form;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SharedFieldTest {
    private static List<SharedField> sharedBy(Sample sample, String... names) {
        return SharedField.allOf(
                Stream.of(names)
                        .map(name -> sample.document()
                                .root()
                                .orElseThrow()
                                .descendants()
                                .filter(element -> element.value("Name").equals(name))
                                .findFirst()
                                .orElseThrow())
                        .toList(),
                sample.diagnosis());
    }

    private static SharedField named(String name, List<SharedField> fields) {
        return fields.stream()
                .filter(shared -> shared.field().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void oneEditSetsAFieldOfAllThatHaveItAlsoOneInsideAnother() {
        Sample sample = Sample.ofNode("""
                <Timeout Name="a" Duration='1s'><Sequence><Wait Name="b"/><Wait Name="c" Duration="3s"/><Wait Duration="4s"/></Sequence></Timeout>""");
        List<SharedField> fields = sharedBy(sample, "c", "a", "b");
        SharedField duration = named("Duration", fields);

        assertThat(fields)
                .extracting(shared -> shared.field().name())
                .containsExactly("Name", "Duration", "When", "While", "Disabled");
        assertThat(duration.isMixed()).isTrue();
        assertThat(named("When", fields).isMixed()).isFalse();
        Sample changed = sample.after(duration.set("2s").get(0));
        assertThat(changed.last("Timeout").xml()).isEqualTo("""
                <Timeout Name="a" Duration='2s'><Sequence><Wait Name="b" Duration="2s"/><Wait Name="c" Duration="2s"/><Wait Duration="4s"/></Sequence></Timeout>""");
        assertThat(named("Duration", sharedBy(changed, "a", "b")).field().value())
                .isEqualTo("2s");
    }

    @Test
    void anArgumentKeepsItsFormAndNamesThatMustDifferAreNotShared() {
        Sample sample = Sample.ofNode("""
                <Sequence><Action Name="a" Type="MoveTo"><Argument Name="Speed">1</Argument></Action><Action Name="b" Type="MoveTo"/></Sequence>""");

        Sample changed =
                sample.after(named("Speed", sharedBy(sample, "a", "b")).set("5").get(0));

        assertThat(changed.last("Argument").text()).isEqualTo("5");
        assertThat(changed.last("Action").value("Speed")).isEqualTo("5");
        assertThat(sharedBy(sample, "Look out", "Walk"))
                .extracting(shared -> shared.field().name())
                .contains("Parallel")
                .doesNotContain("Name", "Id");
    }
}
