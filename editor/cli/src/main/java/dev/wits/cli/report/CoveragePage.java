package dev.wits.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.diagram.paint.ColorTheme;
import dev.wits.diagram.paint.Tint;
import dev.wits.diagram.picture.DiagramImage;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.text.Markup;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import dev.wits.testkit.Coverage;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** One HTML file with each behaviour's graph, coloured by what the tests ran. */
public final class CoveragePage {
    private static final String STYLE = """
            body { background: #0f131a; color: #e3e9f2; font: 15px Inter, Helvetica, Arial, sans-serif; margin: 32px; }
            a { color: #58a6ff; text-decoration: none; }
            td { padding: 3px 24px 3px 0; }
            h2 { border-top: 1px solid #2b3444; margin-top: 36px; padding-top: 20px; }
            small, h3, li span { color: #909cb0; font-weight: normal; }
            meter { width: 160px; }
            svg { height: auto; max-width: 100%; }
            """;

    private final Project project;
    private final Coverage coverage;
    private final Map<Element, Tint> tints = new HashMap<>();
    private final NodeIds identities = new NodeIds();
    private final StringBuilder html = new StringBuilder();

    private CoveragePage(Project project, Coverage coverage) {
        this.project = project;
        this.coverage = coverage;
        coverage.runs().forEach((element, runs) -> tints.put(element, Tint.ofRuns(runs)));
    }

    public static byte[] of(String title, Project project, Coverage coverage) {
        // Otherwise Java 2D connects to whatever display is named, and fails if that is stale.
        System.setProperty("java.awt.headless", "true");
        return new CoveragePage(project, coverage).write(title).getBytes(UTF_8);
    }

    private String write(String title) {
        Map<Element, List<Element>> behaviors = coverage.runs().keySet().stream()
                .collect(Collectors.groupingBy(NodeIds::definitionOf, LinkedHashMap::new, Collectors.toList()));
        html.append("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n")
                .append("<title>Coverage of %s</title>\n<style>\n%s</style></head>\n<body>\n"
                        .formatted(Markup.text(title), STYLE))
                .append("<h1>Coverage of %s <small>%s</small></h1>\n<table>\n"
                        .formatted(
                                Markup.text(title),
                                Coverage.share(coverage.runs().values())));
        behaviors.forEach(this::row);
        html.append("</table>\n");
        behaviors.forEach(this::section);
        return html.append("</body></html>\n").toString();
    }

    private void row(Element behavior, List<Element> parts) {
        html.append(
                "<tr><td><a href=\"#%s\">%s</a></td><td><meter max=\"%s\" value=\"%s\"></meter></td><td>%s</td></tr>\n"
                        .formatted(
                                anchorOf(behavior),
                                Markup.text(behavior.value("Name")),
                                parts.size(),
                                parts.stream().filter(part -> runsOf(part) > 0).count(),
                                shareOf(parts)));
    }

    private void section(Element behavior, List<Element> parts) {
        html.append("<h2 id=\"%s\">%s <small>%s</small></h2>\n"
                .formatted(anchorOf(behavior), Markup.text(behavior.value("Name")), shareOf(parts)));
        graph(behavior);
        // The trees inside states and options, and the sensors that are not drawn in a tree, have graphs of their own.
        parts.stream()
                .flatMap(part -> part.parent().stream())
                .filter(holder -> holder.is(MachineParts.DO)
                        || (holder.is(Parts.SENSORS)
                                && holder.isIn(MachineParts.STATE, Definitions.MACHINE, Definitions.UTILITY)))
                .distinct()
                .forEach(holder -> {
                    html.append("<h3>")
                            .append(Markup.text(identities.pathOf(holder)))
                            .append("</h3>\n");
                    graph(holder);
                });
        html.append("<ul>\n");
        parts.stream()
                .filter(part -> runsOf(part) == 0)
                .forEach(part -> html.append("<li>Never ran: %s <span>%s</span></li>\n"
                        .formatted(
                                Markup.text(identities.pathOf(part)),
                                Markup.text(part.location().toString()))));
        html.append("</ul>\n");
    }

    private void graph(Element subject) {
        DiagramImage.of(subject, project.declarations()).ifPresent(picture -> {
            String svg = new String(picture.tinted(tints).bytes(DiagramImage.Format.SVG, ColorTheme.DARK), UTF_8);
            html.append(svg, svg.indexOf("<svg"), svg.length());
        });
    }

    private static String anchorOf(Element behavior) {
        return Markup.attribute(behavior.value("Name").replace(' ', '-'), '"');
    }

    private String shareOf(List<Element> parts) {
        return Coverage.share(parts.stream().map(this::runsOf).toList());
    }

    private long runsOf(Element part) {
        return coverage.runs().getOrDefault(part, 0L);
    }
}
