package dev.wits.workspace.importing;

import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;

/** W3C State Chart XML. A chart becomes a machine, and its data a blackboard. */
final class Scxml implements Format {
    /** ScxmlEditor keeps its diagram in a long comment of Base64, which starts so. */
    private static final String SCXML_EDITOR_LAYOUT = "<!--VFBGM";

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
        boolean hasExpressions = ScxmlDataModels.check(elements, report);
        ScxmlVariables variables = new ScxmlVariables(elements, report);
        ScxmlEvents events = new ScxmlEvents(translation);
        ScxmlExpressions expressions = new ScxmlExpressions(elements, variables, events, report);
        ScxmlData data = new ScxmlData(root, variables, expressions, report);
        ScxmlSends sends = new ScxmlSends(name, variables, data, expressions, events, translation);
        ScxmlActions actions = new ScxmlActions(data, expressions, sends, !hasExpressions, report);

        Tag blackboard = new Tag("Blackboard", root).with("Name", name + "Data").add(data.variables());
        Tag machine = new Tag("Machine", root).with("Name", name);
        List<Tag> definitions = new ArrayList<>();
        if (!blackboard.children.isEmpty()) {
            machine.with("Blackboard", name + "Data");
            definitions.add(blackboard);
        }
        new ScxmlStates(elements, data, actions, events, report).fill(machine);
        blackboard.add(sends.variables());
        definitions.add(machine);
        definitions.addAll(events.finish(expressions.types));
        keepComments(file, definitions);
        return definitions;
    }

    @Override
    public boolean confinesErrors() {
        return true;
    }

    private static void keepComments(Document file, List<Tag> definitions) {
        Neighbourhood neighbourhood = new Neighbourhood(definitions);
        for (MatchResult comment : Neighbourhood.xmlCommentsIn(file.text())) {
            if (!comment.group().startsWith(SCXML_EDITOR_LAYOUT)) {
                Tag subject = neighbourhood.subjectOf(file.source().at(comment.start()));
                subject.xmlComments.add(comment.group().replaceAll("\r\n?", "\n"));
            }
        }
    }
}
