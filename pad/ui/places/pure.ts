import { Component, type ComponentChildren, type ComponentClass } from "preact";

/** A component that is drawn anew only when its props differ as JSON. `draw` may use no hook and no context. */
export function pure<Props extends object>(draw: (props: Props) => ComponentChildren): ComponentClass<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return JSON.stringify(next) !== JSON.stringify(this.props);
    }

    render(): ComponentChildren {
      return draw(this.props);
    }
  };
}
