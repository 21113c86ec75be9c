package dev.wits.checks;

import com.google.errorprone.BugCheckerInfo;
import com.google.errorprone.ErrorProneJavaCompiler;
import com.google.errorprone.scanner.BuiltInCheckerSuppliers;
import com.google.errorprone.scanner.ScannerSupplier;
import com.uber.nullaway.NullAway;
import java.util.regex.Pattern;
import javax.tools.JavaCompiler;
import org.codehaus.plexus.compiler.javac.InProcessCompiler;
import org.codehaus.plexus.compiler.javac.JavacCompiler;
import org.codehaus.plexus.compiler.javac.JavaxToolsCompiler;

/**
 * Gives Maven a javac that has Error Prone and NullAway in it. As plug-ins of javac they would be loaded and warmed up
 * again for each module's source and again for its tests.
 */
public final class CheckingCompiler extends JavacCompiler {
    /**
     * The checks of how to use libraries that no module has, by the names of their classes. Each would be tried on every
     * call in the source. Take a library out of here if Wits comes to use it.
     */
    private static final Pattern FOR_OTHER_LIBRARIES = Pattern.compile(String.join(
            "|",
            // Android, and dependency injection
            "\\.android\\.|Robolectric|\\.inject\\.|Guice",
            // Protocol buffers
            "Proto|Lite[A-Z]|MixedDescriptors|WrongOneof|SetUnrecognized|RedundantSetterCall",
            // Truth, and mocks
            "Truth|ChainedAssertionLosesContext|ShouldHaveEvenArgs|Mockito|OnMock|MockIllegal|MockNotUsed|StaticMock",
            // Error Prone's own interface, for those who write checks
            "ASTHelpers|BugPattern|BugCheckers|VisitorState|Refaster|MethodInvocationMatcher|WithSignature|TestData",
            "AutoValue|Flogger|Joda|RxReturn"));

    private static final ScannerSupplier CHECKS = BuiltInCheckerSuppliers.defaultChecks()
            .filter(CheckingCompiler::applies)
            .plus(ScannerSupplier.fromBugCheckerClasses(NullAway.class));

    private static boolean applies(BugCheckerInfo check) {
        return !BuiltInCheckerSuppliers.DISABLED_CHECKS.contains(check)
                && !FOR_OTHER_LIBRARIES.matcher(check.checkerClass().getName()).find();
    }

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
