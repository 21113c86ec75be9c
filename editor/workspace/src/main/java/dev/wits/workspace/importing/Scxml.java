package dev.wits.workspace.importing;

import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.List;

/** W3C State Chart XML. A chart becomes a machine, and its data a blackboard. */
final class Scxml implements Format {
    @Override
    public String title() {
        return "SCXML";
    }

    @Override
    public boolean recognises(Document file) {
        return file.root().filter(root -> root.tag().equals("scxml")).isPresent();
    }

    @Override
    public String nameIn(Document file) {
        return file.root().orElseThrow().value("name");
    }

    @Override
    public List<Tag> translate(Document file, String name, Translation translation) {
        Report report = translation.report;
        Element root = file.root().orElseThrow();
        List<Element> elements = ScxmlGrammar.check(root, report);
        ScxmlData data = new ScxmlData(root, elements, report);
        Tag machine = new Tag("Machine", root).with("Name", name);
        List<Tag> variables = data.variables();
        if (!variables.isEmpty()) {
            machine.with("Blackboard", name + "Data");
        }
        new ScxmlStates(elements, data, report).fill(machine);
        List<Tag> definitions = variables.isEmpty()
                ? List.of(machine)
                : List.of(
                        new Tag("Blackboard", root).with("Name", name + "Data").add(variables), machine);
        Neighbourhood neighbourhood = new Neighbourhood(definitions);
        Neighbourhood.xmlCommentsIn(file.text())
                .forEach(comment -> neighbourhood
                        .subjectOf(file.source().at(comment.start()))
                        .xmlComments
                        .add(comment.group().replaceAll("\r\n?", "\n")));
        return definitions;
    }
}
