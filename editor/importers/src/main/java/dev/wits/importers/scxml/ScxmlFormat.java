package dev.wits.importers.scxml;

import dev.wits.importers.translation.CommentAnchors;
import dev.wits.importers.translation.ImportFormat;
import dev.wits.importers.translation.ImportReport;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.Translation;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;

/** W3C State Chart XML. A chart becomes a machine, and its data a blackboard. */
public final class ScxmlFormat implements ImportFormat {
    /** ScxmlEditor keeps its diagram in a long comment of Base64, which starts so. */
    private static final String SCXML_EDITOR_LAYOUT = "<!--VFBGM";

    @Override
    public boolean recognises(Document file) {
        return file.root().filter(root -> root.tag().equals("scxml")).isPresent();
    }

    @Override
    public String nameIn(Document file) {
        return file.root().orElseThrow().value("name");
    }

    @Override
    public List<OutputElement> translate(Document file, String name, Translation translation) {
        ImportReport report = translation.report;
        Element root = file.root().orElseThrow();
        List<Element> elements = SupportedElements.check(root, report);
        boolean hasExpressions = DataModelCheck.check(elements, report);
        ChartVariables variables = new ChartVariables(elements, report);
        EventDeclarations events = new EventDeclarations(translation);
        EcmaTranslator expressions = new EcmaTranslator(elements, variables, events, report);
        DataTranslator data = new DataTranslator(root, variables, expressions, report);
        SendTranslator sends = new SendTranslator(name, variables, data, expressions, events, translation);
        ActionTranslator actions = new ActionTranslator(data, expressions, sends, !hasExpressions, report);

        OutputElement blackboard = new OutputElement("Blackboard", root)
                .with("Name", name + "Data")
                .add(data.variables());
        OutputElement machine = new OutputElement("Machine", root).with("Name", name);
        List<OutputElement> definitions = new ArrayList<>();
        if (!blackboard.children.isEmpty()) {
            machine.with("Blackboard", name + "Data");
            definitions.add(blackboard);
        }
        new StateTranslator(elements, data, actions, events, report).fill(machine);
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

    private static void keepComments(Document file, List<OutputElement> definitions) {
        CommentAnchors neighbourhood = new CommentAnchors(definitions);
        for (MatchResult comment : CommentAnchors.xmlCommentsIn(file.text())) {
            if (!comment.group().startsWith(SCXML_EDITOR_LAYOUT)) {
                OutputElement subject = neighbourhood.subjectOf(file.source().at(comment.start()));
                subject.xmlComments.add(comment.group().replaceAll("\r\n?", "\n"));
            }
        }
    }
}
