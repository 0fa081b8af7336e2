<?xml version="1.0"?>
<!-- A crossette is a shell that breaks into a cross. Here each arm breaks again. See docs/bulletml.md. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire><direction type="aim">0</direction><bulletRef label="shell"/></fire>
    <repeat><times>5</times><action>
      <fire><direction type="sequence">60</direction><bulletRef label="shell"/></fire>
    </action></repeat>
  </action>

  <bullet label="shell">
    <speed>2.2</speed>
    <action>
      <changeSpeed><speed>0.2</speed><term>50</term></changeSpeed>
      <wait>50</wait>
      <fire><direction type="relative">45</direction><bulletRef label="arm"/></fire>
      <repeat><times>3</times><action>
        <fire><direction type="sequence">90</direction><bulletRef label="arm"/></fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>

  <bullet label="arm">
    <speed>1</speed>
    <action>
      <wait>30</wait>
      <actionRef label="cross"><param>0.7</param></actionRef>
      <actionRef label="cross"><param>0.8</param></actionRef>
      <actionRef label="cross"><param>0.9</param></actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- $1 is its speed. -->
  <action label="cross">
    <fire><direction type="relative">45</direction><speed>$1</speed><bullet/></fire>
    <repeat><times>3</times><action>
      <fire><direction type="sequence">90</direction><speed>$1</speed><bullet/></fire>
    </action></repeat>
  </action>
</bulletml>
