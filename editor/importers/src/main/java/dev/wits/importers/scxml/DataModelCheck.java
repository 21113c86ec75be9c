package dev.wits.importers.scxml;

import static dev.wits.program.text.Spelling.quote;

import dev.wits.importers.translation.ImportReport;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.regex.Pattern;

/** Checks that a chart's expressions are in a language that can be translated. */
final class DataModelCheck {
    /** The one condition that every data model has. */
    private static final Pattern IN_STATE = Pattern.compile("In\\s*+\\([^()]*+\\)");

    private static final Pattern READS_DATA = Pattern.compile("\\w*expr|idlocation|namelist");

    private DataModelCheck() {}

    /** Returns whether the chart uses ECMAScript. One that names no data model does so if it needs any. */
    static boolean check(List<Element> elements, ImportReport report) {
        Element root = elements.get(0);
        String model = root.value("datamodel");
        List<Element> users =
                elements.stream().filter(DataModelCheck::needsDataModel).toList();
        if (model.equals("null")) {
            users.forEach(user -> report.warning(
                    user, "the null data model has no data, and no condition but In; this is read as ECMAScript"));
        } else if (!model.isEmpty() && !model.equals("ecmascript") && !users.isEmpty()) {
            report.error(
                    root,
                    root.locationOf("datamodel"),
                    "the data model " + quote(model) + " cannot be translated, and line "
                            + users.get(0).location().line() + " uses it; change the chart to ecmascript");
        }
        return model.equals("ecmascript") || !users.isEmpty();
    }

    private static boolean needsDataModel(Element element) {
        String condition = element.value("cond");
        return switch (element.tag()) {
            case "data", "assign", "script", "param" -> true;
            case "log" -> false;
            default ->
                (!condition.isEmpty() && !IN_STATE.matcher(condition).matches())
                        || element.attributes().stream()
                                .anyMatch(attribute -> !attribute.value().isBlank()
                                        && READS_DATA.matcher(attribute.name()).matches());
        };
    }
}
