package dev.wits.workspace.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class FormFieldTest {
    @Test
    void fieldsOfferTheNamesThatTheyCanReferTo() {
        Sample sample = Sample.of("""
                <Scenario Name="Night"><Entity Name="a" Side="Red"/><Marker Name="north wall"/></Scenario>
                <Utility Name="Fight"><Option Name="Charge"><Do><Action Type="MoveTo"/></Do></Option></Utility>
                <Machine Name="Duty">
                  <State Name="On"><History Name="Back"/><Do><Run Behavior="Fight"/></Do>
                    <State Name="Idle"><OnEnter><Send Event="bored"/></OnEnter><Transition/></State></State>
                  <Final Name="Off"/>
                </Machine>
                <Test Name="t" Behavior="Duty"><Mock/><Entity Name="b"/><Expect/></Test>
                """);

        assertThat(sample.field("Transition", "To").choices()).containsExactly("On", "Back", "Idle", "Off");
        assertThat(sample.field("History", "To").choices()).containsExactly("Idle");
        assertThat(sample.field("Transition", "Event").choices()).containsExactly("hit", "bored");
        assertThat(sample.field("Mock", "Type").choices()).containsExactly("*", "MoveTo", "canSee");
        assertThat(sample.field("Expect", "Chosen").choices()).containsExactly("Charge");
        assertThat(sample.field("Entity", "Side").choices()).containsExactly("Red");
        assertThat(sample.field("Action", "Route").choices()).containsExactly("north wall");
        assertThat(sample.field("Variable", "Type").choices()).contains("Mood", "Vector[]", "Mood[]");
    }

    @Test
    void aCancelOffersTheKeysOfDelayedEvents() {
        Sample sample = Sample.of("""
                <Tree Name="T"><Sequence>
                  <Send Event="shut" After="1s" Key="door"/><Once Key="greeting"><Cancel/></Once>
                </Sequence></Tree>
                """);

        assertThat(sample.field("Cancel", "Key").choices()).containsExactly("door");
    }

    @Test
    void anEventsParameterNamedKeyIsEditedInPlaceAndMakesWayForTheSendsOwn() {
        Sample sample = Sample.of("""
                <EventType Name="loot"><Parameter Name="key" Type="String"/></EventType>
                <Tree Name="T"><Send Event="loot" After="1s" key="gold"/></Tree>
                """);
        Address send = Address.of(sample.last("Send"));
        assertThat(sample.field("Send", "key").value()).isEqualTo("gold");

        Sample changed = sample.after(sample.field("Send", "key").set(send, "iron"));
        assertThat(changed.last("Send").xml()).isEqualTo("<Send Event=\"loot\" After=\"1s\" key=\"iron\"/>");

        FormField own = FormField.allOf(changed.last("Send"), changed.diagnosis()).stream()
                .filter(field -> field.name().equals("Key"))
                .findFirst()
                .orElseThrow();
        Sample keyed = changed.after(own.set(send, "door"));
        assertThat(keyed.diagnosis().entries()).isEmpty();
        assertThat(keyed.last("Send").value("Key")).isEqualTo("door");
        assertThat(keyed.last("Argument").text()).isEqualTo("iron");
    }

    @Test
    void aTargetIsChosenChangedAndRemoved() {
        Sample bare = Sample.of("""
                <Target Name="Me" Type="Self"/>
                <Tree Name="Go"><Action Type="MoveTo"/></Tree>
                """);
        TargetChoice named =
                TargetChoice.allAt(bare.last("Action"), bare.declarations()).get(0);
        assertThat(TargetChoice.isOpen(bare.last("Action"), bare.declarations()))
                .isTrue();

        Sample aimed = bare.after(named.addTo(bare.last("Action"), bare.declarations()));
        assertThat(aimed.diagnosis().entries()).isEmpty();
        assertThat(TargetChoice.of(aimed.last("Target"))).isEqualTo(new TargetChoice("Reference", "Me"));
        assertThat(TargetChoice.isOpen(aimed.last("Action"), aimed.declarations()))
                .isFalse();

        Sample changed =
                aimed.after(new TargetChoice("Camera", "").replace(aimed.last("Target"), aimed.declarations()));
        assertThat(changed.diagnosis().entries()).isEmpty();
        assertThat(changed.after(TargetChoice.NONE.replace(changed.last("Target"), changed.declarations()))
                        .document()
                        .text())
                .isEqualTo(bare.document().text());
    }

    @Test
    void aPickerKeepsItsFiltersOnlyWhileItIsAPicker() {
        Sample sample = Sample.ofNode("""
                <Pick Into="enemy"><Target Type="EntityPicker"><Filters><Filter Type="Visible"/></Filters><Offsets X="1"/></Target></Pick>
                """);
        Function<String, List<Element>> partsAs =
                type -> sample.after(new TargetChoice(type, "").replace(sample.last("Target"), sample.declarations()))
                        .last("Target")
                        .children();

        assertThat(partsAs.apply("PositionPicker")).extracting(Element::tag).containsExactly("Filters", "Offsets");
        assertThat(partsAs.apply("Self")).extracting(Element::tag).containsExactly("Offsets");
    }

    @Test
    void aVariableThatIsWrittenToIsShownOfferedAndWrittenWithoutBraces() {
        Sample sample = Sample.of("""
                <ActionType Name="Look"><Parameter Name="Into" Type="Target" Direction="Out"/></ActionType>
                <Tree Name="T" Blackboard="Soldier"><Sequence>
                  <Set Variable="{mood}"/><Action Type="Look" Into="{ enemy }"/>
                </Sequence></Tree>""");
        FormField into = sample.field("Action", "Into");

        assertThat(into.value()).isEqualTo("enemy");
        assertThat(into.choices()).containsExactly("enemy");
        assertThat(sample.field("Set", "Value").choices()).containsExactly("'Calm'", "'Angry'");
        assertThat(sample.after(into.set(Address.of(sample.last("Action")), "{foe}"))
                        .document()
                        .text())
                .contains("Into=\"foe\"");
    }
}
