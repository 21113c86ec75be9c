<root BTCPP_format="4" main_tree_to_execute="Main">
  <!-- Goes through a door. -->
  <BehaviorTree ID="Main">
    <ReactiveSequence name="enter">
      <Script code="tries := 0; room := 'hall'; speed := 1.5 * (2 + 1)"/>
      <Fallback>
        <IsOpen door="{room}" _skipIf="tries > 2 &amp;&amp; !(speed == 0)"/>
        <RetryUntilSuccessful num_attempts="3"><SubTree ID="Force" power="{speed}" _autoremap="true"/></RetryUntilSuccessful>
        <Timeout msec="500"><Action ID="Knock" times="2" _onSuccess="tries += 1"/></Timeout>
      </Fallback>
      <Parallel success_count="1" failure_count="-1"><Sleep msec="20"/><Inverter><AlwaysFailure/></Inverter></Parallel>
      <IfThenElse><ScriptCondition code="tries != 0 ? true : false"/><AlwaysSuccess/><SetBlackboard output_key="room" value="yard"/></IfThenElse>
      <Switch2 variable="{room}" case_1="hall" case_2="yard"><AlwaysSuccess/><Delay delay_msec="5"><Knock/></Delay><AlwaysFailure/></Switch2>
    </ReactiveSequence>
  </BehaviorTree>
  <BehaviorTree ID="Force"><Repeat num_cycles="2"><Knock times="{power}"/></Repeat></BehaviorTree>
  <TreeNodesModel>
    <Action ID="Knock"><input_port name="times" type="int" default="1">How often.</input_port><output_port name="heard" type="bool"/></Action>
    <Condition ID="IsOpen"><input_port name="door" type="std::string"/></Condition>
  </TreeNodesModel>
</root>
