package dev.wits.workspace.form;

import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Edit;
import java.util.List;

/** A project of one file, checked. */
public record Sample(Document document, Diagnosis diagnosis) {
    private static final Document PALETTE = Document.of("palette", """
            <Wits>
              <ActionType Name="MoveTo"><Parameter Name="To" Type="Target" Required="true"/>
                <Parameter Name="Speed" Type="Float"/><Parameter Name="Route" Type="String"/></ActionType>
              <PropertyType Name="armour" Type="Int"/>
              <FunctionType Name="canSee" Type="Bool"><Parameter Name="who" Type="Target"/></FunctionType>
            </Wits>
            """);
    private static final String DECLARATIONS = """
            <Enum Name="Mood" Values="Calm, Angry"/>
            <EventType Name="hit"><Parameter Name="damage" Type="Float"/></EventType>
            <Blackboard Name="Soldier">
              <Variable Name="health" Type="Float"/>
              <Variable Name="maxHealth" Type="Float"/>
              <Variable Name="enemy" Type="Target"/>
              <Variable Name="mood" Type="Mood"/>
              <Variable Name="posts" Type="Vector[]"/>
            </Blackboard>
            <Machine Name="Sentry"><State Name="Look out"><State Name="Walk"/></State></Machine>
            """;

    public static Sample of(Document document) {
        return new Sample(document, Diagnosis.of(List.of(document), PALETTE));
    }

    /** Has these definitions beside a blackboard, an enum, an event and a machine. */
    public static Sample of(String definitions) {
        return of(Document.of("guard.wits.xml", "<Wits>\n" + DECLARATIONS + definitions + "\n</Wits>\n"));
    }

    /** Has a tree on the blackboard, with this node in it. */
    public static Sample ofNode(String node) {
        return of("<Tree Name=\"Guard\" Blackboard=\"Soldier\">" + node + "</Tree>");
    }

    public Declarations declarations() {
        return diagnosis.project().declarations();
    }

    public Element last(String tag) {
        return document.root()
                .orElseThrow()
                .descendants()
                .filter(element -> element.is(tag))
                .reduce((first, second) -> second)
                .orElseThrow();
    }

    public FormField field(String tag, String name) {
        return FormField.named(name, FormField.allOf(last(tag), diagnosis)).orElseThrow();
    }

    public Diagnosis.Entry problem() {
        return diagnosis.entries().get(0);
    }

    public Sample after(Edit edit) {
        return of(edit.change().apply(document).document());
    }
}
