package dev.wits.testkit.preview;

import dev.wits.schema.project.FixedCurve;
import dev.wits.schema.xml.Element;
import java.util.Map;

/**
 * What a designer supposes. None of it is in any file.
 *
 * @param values by the names of {@link PreviewInput}s
 * @param curves those being tried in place of the ones that considerations have
 */
public record WhatIf(Map<String, Object> values, Map<Element, FixedCurve> curves) {
    public static final WhatIf NOTHING = new WhatIf(Map.of(), Map.of());

    public WhatIf {
        values = Map.copyOf(values);
        curves = Map.copyOf(curves);
    }
}
