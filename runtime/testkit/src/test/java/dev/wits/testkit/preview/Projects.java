package dev.wits.testkit.preview;

import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.List;

/** Small projects for previews. */
final class Projects {
    private static final Document PALETTE = Document.of("palette", """
            <Wits>
              <ActionType Name="Act"/>
              <PropertyType Name="health" Type="Float"/>
              <ConsiderationType Name="Danger"/>
              <FilterType Name="Reachable"/>
              <TargetType Name="Leader"/>
              <FunctionType Name="morale" Type="Float"/>
              <Blackboard Name="B">
                <Variable Name="health" Type="Float" Default="100"/>
                <Variable Name="ammo" Type="Int" Default="3"/>
                <Variable Name="enemy" Type="Target"/>
              </Blackboard>
            </Wits>""");

    private Projects() {}

    static Project of(String definitions) {
        return Project.check(
                List.of(Document.of("a.wits.xml", "<Wits>" + definitions + "</Wits>"), PALETTE),
                Document.of("sandbox", "<Wits/>"));
    }

    static Element first(Project project) {
        return project.files().get(0).root().orElseThrow().children().get(0);
    }
}
