package dev.wits.schema.declaration;

import dev.wits.program.expression.Variable;
import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A behaviour's own variables over its blackboard's. Many behaviours share one blackboard, so it is copied only to be listed. */
final class LayeredVariables extends AbstractMap<String, Variable> {
    private final Map<String, Variable> under;
    private final Map<String, Variable> over;
    private volatile @Nullable Map<String, Variable> listed;

    LayeredVariables(Map<String, Variable> under, Map<String, Variable> over) {
        this.under = under;
        this.over = over;
    }

    @Override
    public @Nullable Variable get(Object name) {
        return over.containsKey(name) ? over.get(name) : under.get(name);
    }

    @Override
    public boolean containsKey(Object name) {
        return get(name) != null;
    }

    @Override
    public Set<Entry<String, Variable>> entrySet() {
        Map<String, Variable> all = listed;
        if (all == null) {
            all = new LinkedHashMap<>(under);
            all.putAll(over);
            listed = all;
        }
        return Collections.unmodifiableMap(all).entrySet();
    }
}
