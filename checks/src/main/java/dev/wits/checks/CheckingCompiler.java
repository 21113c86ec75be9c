package dev.wits.checks;

import com.google.errorprone.ErrorProneJavaCompiler;
import com.google.errorprone.scanner.BuiltInCheckerSuppliers;
import com.google.errorprone.scanner.ScannerSupplier;
import com.uber.nullaway.NullAway;
import javax.tools.JavaCompiler;
import org.codehaus.plexus.compiler.javac.InProcessCompiler;
import org.codehaus.plexus.compiler.javac.JavacCompiler;
import org.codehaus.plexus.compiler.javac.JavaxToolsCompiler;

/**
 * Gives Maven a javac that has Error Prone and NullAway in it. As plug-ins of javac they would be loaded and warmed up
 * again for each module's source and again for its tests.
 */
public final class CheckingCompiler extends JavacCompiler {
    private static final ScannerSupplier CHECKS =
            BuiltInCheckerSuppliers.defaultChecks().plus(ScannerSupplier.fromBugCheckerClasses(NullAway.class));

    @Override
    protected InProcessCompiler inProcessCompiler() {
        return new JavaxToolsCompiler() {
            @Override
            protected JavaCompiler newJavaCompiler() {
                return new ErrorProneJavaCompiler(CHECKS);
            }
        };
    }
}
